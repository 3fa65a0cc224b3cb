"""LTI 1.3 as a tool speaks it: launches, deep links, class lists and scores. It stores nothing."""
