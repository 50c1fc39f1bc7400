"""The plots and example predictions of a finished run."""

import contextlib
import warnings
from pathlib import Path

from mmengine.dist import is_main_process
from mmengine.runner import Runner

from fcos_ext.checkpoints.format import read_checkpoint
from fcos_ext.checkpoints.state_dict import unwrap_model
from fcos_ext.compat.private_api import stop_workers
from fcos_ext.engine import RunCheckpointHook, work_directory
from fcos_ext.engine.hooks.history import HistoryHook
from fcos_ext.engine.runner_state import ensure_hook, evaluate_without_hooks, find_hook
from fcos_ext.evaluation.comparison import draw_comparison_grid, select_examples
from fcos_ext.evaluation.metric import get_latest_evaluation
from fcos_ext.evaluation.scoring import Evaluation
from fcos_ext.images.decode import UnreadableImageError
from fcos_ext.runs import plots


def write_training_report(runner: Runner) -> None:
    """Write the plots and `val_predictions.jpg` of the best checkpoint of `runner`."""
    if find_hook(runner, RunCheckpointHook) is None or not runner.cfg.get("plots", True):
        return
    work_dir, history = Path(runner.work_dir), ensure_hook(runner, HistoryHook)
    evaluation = _evaluate_best_checkpoint(runner, history)
    if not is_main_process():
        return
    figures = {"curves.png": plots.plot_training_curves(history.losses, history.validations)}
    if evaluation is not None:
        figures["precision_recall.png"] = plots.plot_precision_recall(evaluation)
        figures["confusion_matrix.png"] = plots.plot_confusion_matrix(evaluation)
        with contextlib.suppress(UnreadableImageError):
            draw_comparison_grid(
                select_examples(evaluation),
                evaluation.classes,
                evaluation.score_thr,
                runner.cfg.get("pixel_mapping"),
            ).save(work_dir / "val_predictions.jpg", quality=90)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for name, figure in figures.items():
            figure.savefig(work_dir / name, dpi=110)


def _evaluate_best_checkpoint(runner: Runner, history: HistoryHook) -> Evaluation | None:
    if runner.val_loop is None:
        return None
    if history.best_step != max(history.validations, default=None):
        if runner.distributed:  # other machines may not see the file
            return None
        checkpoint = read_checkpoint(Path(runner.work_dir, work_directory.BEST))
        unwrap_model(runner.model).load_state_dict(checkpoint["state_dict"])
        evaluate_without_hooks(runner)
        stop_workers(runner.val_dataloader)
    return get_latest_evaluation(runner.val_evaluator)
