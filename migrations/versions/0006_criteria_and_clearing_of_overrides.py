"""The criteria that a marker ticked, and who cleared an override."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("overrides", sa.Column("met", sa.JSON))
    op.add_column("overrides", sa.Column("cleared_by", sa.Text))
