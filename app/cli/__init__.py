"""The `spiceroad` command."""

import gc


def main() -> None:
    # Importing makes no garbage, yet looking for some takes a fifth of the start-up.
    gc.set_threshold(1_000_000)
    # Imported here: each bot worker imports this module again, and needs none of the server.
    from app.cli.commands import program

    gc.freeze()
    gc.set_threshold(50_000)
    program()
