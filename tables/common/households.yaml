# Families with no part in the story. The first role is the head of the house.
households:
  - {id: young-family, weight: 3, cast: {head: {age: [25, 44], status: married, children: young}}}
  - {id: newlyweds, cast: {head: {age: [21, 28], status: married, children: none}}}
  - {id: old-couple, cast: {head: {age: [58, 76], status: married, children: none}}}
  - {id: widowed-parent, cast: {head: {age: [29, 46], status: widowed, children: young}}}
  - {id: widowed-alone, cast: {head: {age: [50, 78], status: widowed, alone: true}}}
  - {id: unmarried, cast: {head: {age: [24, 58], status: single, alone: true}}}
  - id: grown-child
    weight: 2
    cast:
      head: {age: [42, 60], status: married}
      child: {is: child of head, age: [16, 24], status: single}
  - id: three-generations
    cast:
      head: {age: [34, 48], status: married, children: young}
      elder: {is: parent of head, age: [62, 82], status: widowed, lives_with: head}
  - id: siblings
    cast:
      head: {age: [28, 60], status: single}
      other: {is: sibling of head, age: [24, 62], status: single, lives_with: head}
  - id: hired-help
    cast:
      head: {age: [36, 64], status: married}
      help: {age: [17, 30], status: single, lives_with: head}

# What to call a home, by whether another house has its surname.
home_names:
  roles: [self]
  rows:
    - {id: unique, text: the $self.surname $dwelling}
    - {id: shared, text: $self.full's $dwelling}
