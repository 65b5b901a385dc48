"""The pages, and what their forms post to. Each form works with no script too."""
