import sys

from fujiwidgets.cli import main

sys.exit(main())
