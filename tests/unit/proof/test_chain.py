import pytest
from msgspec.structs import replace

from events.proof.chain import Batch, Row, TamperedError, check_chain, row_hash, seal
from tests.support.proof.samples import recorded

ROWS = recorded()


@pytest.mark.parametrize("field", Row.__struct_fields__)
def test_every_field_of_a_row_is_protected(field):
    check_chain(ROWS)
    changed = replace(ROWS[-1], **{field: getattr(ROWS[-1], field) * 2})
    assert row_hash(changed) != changed.hash
    with pytest.raises(TamperedError, match="step 5"):
        check_chain([*ROWS[:-1], changed])


def test_a_field_that_was_rewritten_as_another_type_is_tampering():
    with pytest.raises(TamperedError, match="step 5"):
        check_chain([*ROWS[:-1], replace(ROWS[-1], author=ROWS[-1].author.encode())])


def test_text_cannot_move_from_one_field_to_the_next():
    row = ROWS[0]
    assert row_hash(replace(row, author=row.author + row.time[0], time=row.time[1:])) != row.hash


@pytest.mark.parametrize("order", [[1, 2], [0, 2], [0, 2, 1], [0, 1, 1, 2]])
def test_dropped_repeated_or_reordered_rows_break_the_chain(order):
    with pytest.raises(TamperedError, match="breaks"):
        check_chain([ROWS[index] for index in order])


def test_each_row_has_a_salt_of_its_own():
    assert len({row.salt for row in ROWS + recorded()}) == 6


@pytest.mark.parametrize("batch", [Batch(0, b"{}"), Batch(1, b"{\n}")])
def test_a_batch_that_could_not_be_exported_is_not_sealed(batch):
    with pytest.raises(ValueError, match="one line"):
        seal("s", None, [batch], "甲")
