"""The classes that `voila.json` names. Users have copies of that file, so these paths must stay."""

from fujiwidgets.hosting.overrides.kernels import OwnPython, VisitorKernels
from fujiwidgets.hosting.overrides.websockets import PromptConnection

__all__ = ["OwnPython", "PromptConnection", "VisitorKernels"]
