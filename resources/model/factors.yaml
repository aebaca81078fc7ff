# For users' rules that give their `gain` as a formula: that is the time at stake, and a factor is
# the part of it that such a change saves.
factors:
  - {id: waste, value: 1.0, about: "Work that has no use, and goes away entirely"}
  - {id: overlap, value: 0.85, about: "Waiting that moves behind other work"}
  - {id: work, value: 0.65, about: "Work on a busy unit, of which most can be avoided"}
  - {id: tuning, value: 0.4, about: "Waiting or work that a change only shortens"}
  - {id: range, value: 38, about: "The width of the range around a gain of 50% (points)"}
