from app.domain.games.contract import Story, awards


def tell(view, auto_moves):
    scorers, seats = [past.scorer for past in view.history], range(len(view.scores))
    course = tuple(tuple(scorers[:played].count(seat) for seat in seats) for played in range(len(scorers) + 1))
    counts = {"lucky": view.scores}
    return Story(course, awards(counts), details=None, counts=counts)
