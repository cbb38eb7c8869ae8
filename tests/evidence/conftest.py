import pytest

from labyrinth_app.evidence.identify.generator import sweep
from support.long_runs import long

SHARED_CHOICES = {"value": "before", "range": "scaled", "order": "rows", "y_from": "top"}


@pytest.fixture(params=["some recipes", long("all recipes")])
def short_sweep(request, monkeypatch):
    """Limit the sweep of all generators to recipes like the module's. The long case keeps every recipe."""
    shared = getattr(request.module, "SHARED_CHOICES", SHARED_CHOICES)
    if request.param == "some recipes":
        near = [recipe for recipe in sweep.MASK_RECIPES if recipe.items() >= shared.items()]
        monkeypatch.setattr(sweep, "MASK_RECIPES", near)
