"""The text of assets/NOTICE."""

from scripts import wheels
from scripts.bundled_checkins import SENSITIVE


def credits_text() -> str:
    return f"""\
The bundled city
================

RMGCN Explorer's code is under the MIT licence. The data in this folder belongs to the people
credited below. scripts/build_assets.py builds it from PyPI packages, and takes none of their code.

Check-ins (new-york/tuned and new-york/paper)
---------------------------------------------

Foursquare check-ins collected by Dingqi Yang, Daqing Zhang, Vincent W. Zheng and Zhiyong Yu, who
ask to be cited and state no licence:

    "Modeling User Activity Preference by Leveraging User Spatial Temporal Characteristics in
    LBSNs", IEEE Transactions on Systems, Man, and Cybernetics: Systems 45(1), 2015.

The sample of 193 people is a data file of {wheels.CHECKINS}, a GPL-3 package.

These are real people. They are numbered afresh, and places of these kinds are left out:
{", ".join(SENSITIVE)}. One kind of bar is merged into "Bar".
The sample names no places, so each is described by its kind and its neighbourhood or nearest town.

Map (new-york/map), simplified
------------------------------

Boroughs, neighbourhoods and parks: NYC Department of City Planning,
    from {wheels.BOUNDARIES} (MIT).
Subway stations: Metropolitan Transportation Authority, from {wheels.SUBWAY} (MIT).
Land around the city: US Census Bureau cartographic boundaries, 2016, in the public domain,
    from {wheels.COUNTIES} (MIT). Outside the city, the Hudson's banks are approximate.
Towns and some neighbourhood positions: GeoNames (https://www.geonames.org, CC BY 4.0),
    from {wheels.TOWNS} (MIT).
"""
