import numpy as np
import pandas as pd
import pytest
import torch
from toys import toy

from igibench import Evaluator, IgibenchError
from igibench.scoring.predictions import check
from igibench.task import Task

BINARY, THREE = Task(), Task(num_classes=3)
MEAN = Task(label_kind="real")
REAL = Task(label_kind="real", truth_kind="real")

FORMS = {
    "list": np.ndarray.tolist,
    "tuple of rows": tuple,
    "float16": lambda a: a.astype(np.float16),
    "uint8": lambda a: a.astype(np.uint8),
    "big-endian": lambda a: a.astype(">f8"),
    "objects": lambda a: a.astype(object),
    "nothing masked": np.ma.array,
    "pandas": pd.DataFrame,
    "nullable pandas": lambda a: pd.DataFrame(a).astype("Float64"),
    "tensor": torch.tensor,
    "integer tensor": lambda a: torch.tensor(a).long(),
    "bf16 with grad": lambda a: torch.tensor(a, dtype=torch.bfloat16, requires_grad=True),
    "list of tensors": lambda a: list(torch.tensor(a, requires_grad=True)),
}


@pytest.mark.parametrize("columns", [(), (2,)])
@pytest.mark.parametrize("form", FORMS)
def test_every_container_scores_the_same(form, columns):
    data = toy()
    scores = np.random.RandomState(0).randint(9, size=(data.test.num_nodes, *columns)) * 1.0
    assert Evaluator(data).eval(FORMS[form](scores)) == Evaluator(data).eval(scores)


@pytest.mark.parametrize("form", [np.array, torch.tensor, pd.Series, np.ma.array])
def test_the_result_is_a_plain_float64_copy(form):
    given = form(np.array([1, 1 + 2**-52]))
    result = check(given, 2, BINARY, "node")
    given[0] = 7
    assert type(result) is np.ndarray
    assert result.tolist() == [1, 1 + 2**-52]


def test_booleans_are_scores():
    assert check([True, False], 2, BINARY, "node").tolist() == [1, 0]


@pytest.mark.parametrize(
    ("values", "found"),
    [
        (None, "None"),
        (0.5, "a single float"),
        ("abc", "a single str"),
        ({0: 1, 1: 2, 2: 3}, "a single dict"),
        (iter([1, 2, 3]), "a single list_iterator"),
        ([], r"shape \[0\]"),
        ([1, 2], r"shape \[2\]"),
        (np.zeros((2, 3)), r"shape \[2, 3\]"),
        (np.zeros((3, 3)), r"shape \[3, 3\]"),
        (np.zeros((3, 2, 1)), r"shape \[3, 2, 1\]"),
        ([[1, 2], [3], [4, 5]], "not a regular array"),
        ([torch.zeros(2), torch.zeros(1)], "not a regular array"),
        (torch.ones(3).to_sparse(), "not a regular array"),
        ([1, 2, 10**400], "not a regular array"),
        ([1, np.nan, np.nan], r"NaN at row 1 \(2 of 3"),
        ([[0, 0], [0, 0], [0, -np.inf]], "infinity at row 2"),
        (torch.tensor([0, 1, torch.inf]), "infinity at row 2"),
        ([1, None, 3], "None"),
        (["1", "2", "3"], "text"),
        (pd.Series(["1", "2", "3"]), "str"),
        (pd.Series([1, None, 3], dtype="Float64"), "NaN|NAType"),
        ([1, 2j, 3], "complex"),
        (torch.ones(3, dtype=torch.complex64), "complex"),
        (np.arange(3).astype("datetime64[D]"), "datetime64"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), "1 masked"),
        (list(np.ma.array([1, 2, 3], mask=[0, 1, 0])), "1 masked"),
        (list(np.ma.array(np.ones((3, 2)), mask=np.eye(3, 2))), "2 masked"),
    ],
)
def test_bad_scores_are_refused_with_what_was_expected_and_what_came(values, found):
    with pytest.raises(
        IgibenchError, match=rf"Expected node .* \[3\] or \[3, 2\] .*got .*({found})"
    ):
        check(values, 3, BINARY, "node")


@pytest.mark.parametrize(
    ("task", "what", "allowed"),
    [
        (BINARY, "graph", [(5,), (5, 1), (5, 2)]),
        (THREE, "node", [(5, 3)]),
        (THREE, "graph", [(5, 3)]),
        (MEAN, "subgraph", [(5,), (5, 1), (5, 2)]),
        (MEAN, "graph", [(5,), (5, 1)]),
        (REAL, "node", [(5,), (5, 1)]),
    ],
)
def test_the_task_decides_the_shapes(task, what, allowed):
    for shape in [(5,), (5, 1), (5, 2), (5, 3)]:
        if shape in allowed:
            assert check(np.ones(shape), 5, task, what).shape == shape[: 1 + (shape[-1] in (2, 3))]
        else:
            with pytest.raises(IgibenchError, match=f"Expected {what} scores"):
                check(np.ones(shape), 5, task, what)
