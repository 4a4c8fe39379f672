"""A file's matches, read and sealed, waiting in parts for any worker to verify and store."""

from sqlmodel import Session, col, delete, select, update

from service.application.imports.preparing import Part
from service.db.tables import StoredPart


def add(session: Session, submission_id: str, part: Part) -> None:
    session.add(StoredPart(submission_id=submission_id, **part._asdict()))


def spans(session: Session, submission_id: str) -> list[range]:
    query = select(StoredPart.start, StoredPart.stop).filter_by(submission_id=submission_id)
    return [range(*row) for row in session.exec(query.order_by(col(StoredPart.start)))]


def find(session: Session, submission_id: str, start: int) -> Part:
    part = session.get_one(StoredPart, (submission_id, start))
    return Part(part.start, part.stop, part.content)


def empty(session: Session, submission_id: str, start: int) -> None:
    this = update(StoredPart).filter_by(submission_id=submission_id, start=start)
    session.exec(this.values(content=b""))


def discard(session: Session, submission_id: str) -> None:
    session.exec(delete(StoredPart).filter_by(submission_id=submission_id))
