"""The Your data page: from a file of check-ins to a city of one's own."""

from rmgcn.ui.your_data.page import show

show()
