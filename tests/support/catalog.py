from tests import bell
from turncoat import registry
from turncoat.bots.catalog import Catalog

CATALOG = Catalog(*registry.CATALOG, bell.ENTRY)
