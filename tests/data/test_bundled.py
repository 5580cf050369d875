"""The bundled city is real people's, so what it leaves out matters."""

SENSITIVE = (
    r"Home \(|Residen|Housing|Doctor|Dentist|Hospital|Emergency|Mental|Church|Synagogue|Mosque|"
    r"Temple|Funeral|Cemetery|Strip|Adult|Gay|(?:^|Elementary |Middle |High |Nursery )School"
)


def test_no_sensitive_place_is_bundled(bundled):
    for checkins in (bundled.checkins, bundled.held_out):
        assert not checkins.category.str.contains(SENSITIVE).any()


def test_people_are_numbered_and_places_described(bundled):
    assert set(bundled.users) == {str(number) for number in range(1, 194)}
    assert (bundled.places.name.str.partition(" · ")[0] == bundled.places.category).all()
