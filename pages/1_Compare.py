"""The Compare page: two maps that differ in the person, hour, threshold or model."""

from rmgcn.ui.map.component import show

show("Compare")
