"""The seeded chance behind a random sheet."""

import random


class Dice(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.traits = set()
        """What the sheet turned out to have, to tell one kind of failure from another."""

    def chance(self, share, trait=""):
        happens = self.random() < share
        if happens and trait:
            self.traits.add(trait)
        return happens

    def pick(self, *options):
        return self.choice(options)

    def weighted(self, weights):
        return self.choices(list(weights), list(weights.values()))[0]

    def trait(self, weights):
        chosen = self.weighted(weights)
        self.traits.add(chosen)
        return chosen
