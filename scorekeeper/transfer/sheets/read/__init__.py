"""Score sheets as people keep them: a file becomes rows, its header gives a layout, and its rows become games."""
