"""The `spiceroad` command."""


def main() -> None:
    # Imported here: each bot worker imports this module again, and needs none of the server.
    from app.cli.commands import program

    program()
