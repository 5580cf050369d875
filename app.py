"""The Map page: pick a person, a place and an hour, and see what is recommended and why."""

from rmgcn.ui.map.component import show

show("Map")
