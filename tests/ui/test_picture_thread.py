import threading

from concierge.ui.stills import Stills


def test_every_window_meets_its_picture_maker_before_the_loading_thread_does(open_window, monkeypatch):
    """The other way round, the two threads can deadlock. See Rooms.qml."""
    asked, make = [], Stills.requestImage

    def noting(self, *arguments):
        asked.append(threading.current_thread() is threading.main_thread())
        return make(self, *arguments)

    monkeypatch.setattr(Stills, "requestImage", noting)
    for _ in range(2):
        asked.clear()
        open_window().wait_for(lambda: len(asked) == 2)
        assert asked == [True, False]
