"""--prices: what each model costs, in dollars for a million tokens."""

from pathlib import Path

from pydantic import NonNegativeFloat, RootModel

from toolkit.core.documents import read_yaml
from toolkit.core.validation import Model, validate


class Price(Model):
    input: NonNegativeFloat
    output: NonNegativeFloat
    input_cache_write: NonNegativeFloat | None = None  # by default, both are as other input
    input_cache_read: NonNegativeFloat | None = None


def read_prices(path: Path) -> dict[str, dict[str, float]]:
    prices = validate(RootModel[dict[str, Price]], read_yaml(path) or {}, path).root
    return {
        model: {kind: each.input if cost is None else cost for kind, cost in each} for model, each in prices.items()
    }
