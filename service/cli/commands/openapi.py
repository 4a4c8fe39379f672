"""`caishen openapi`"""

import click


@click.command("openapi")
def command() -> None:
    """Print the API's OpenAPI document as YAML."""
    import msgspec
    from flask import Flask

    from service.app import add_routes

    document = add_routes(Flask(__name__)).document()
    click.echo(msgspec.yaml.encode(document), nl=False)
