"""The Map and Compare pages: a URL becomes a View, the View a scene, and web/ draws the scene."""
