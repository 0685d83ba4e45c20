from scorekeeper.views.house_rules.cards import house_rules

first_step = house_rules
