"""Sets Superset up, and imports the bundle on standard input. Its argument is the file of admin's password.

Superset's own Python runs this. Its commands would each start the application anew, take the password as an
argument, and keep the datasets and charts of the last import.
"""

import io
import json
import sys
from pathlib import Path
from zipfile import ZipFile

from flask import g
from flask_migrate import upgrade
from superset.app import create_app


def main() -> None:
    with create_app().app_context():
        _set_up(Path(sys.argv[1]).read_text().strip())
        _import(ZipFile(io.BytesIO(sys.stdin.buffer.read())))


def _set_up(password: str) -> None:
    from superset.extensions import appbuilder, security_manager

    upgrade()
    appbuilder.add_permissions(update_perms=True)
    security_manager.sync_role_definitions()
    g.user = security_manager.find_user("admin") or security_manager.add_user(
        "admin", "Monosashi", "Admin", "admin@localhost", security_manager.find_role("Admin"), password
    )
    security_manager.reset_password(g.user.id, password)


def _import(bundle: ZipFile) -> None:
    """Replaces the last import. Users' own charts and dashboards stay."""
    from superset.commands.importers.v1.assets import ImportAssetsCommand
    from superset.commands.importers.v1.utils import get_contents_from_bundle
    from superset.extensions import db
    from superset.models.slice import Slice

    files = get_contents_from_bundle(bundle)
    metadata = {**json.loads(files["metadata.yaml"]), "type": "assets"}
    ImportAssetsCommand({**files, "metadata.yaml": json.dumps(metadata)}).run()
    for chart in db.session.query(Slice).filter_by(is_managed_externally=True).all():
        if f"charts/{chart.uuid}.yaml" not in files:
            db.session.delete(chart)
    db.session.commit()


if __name__ == "__main__":
    main()
