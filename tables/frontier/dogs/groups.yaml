# A group is one NPC. Each extra member is a trait, named by what they do in it.
npc_groups:
  - A posse
  - The neighbours, in a body
  - A family and its in-laws
  - A road gang
  - The back bench at meeting
  - A wagon company
  - A deputation
  - Riders from out of town

npc_group_traits:
  - Speak with one voice
  - Close ranks at a touch
  - Have eyes on every road
  - Each is braver for the others
  - Have gone too far to stop
  - Know each other's secrets
  - Are everybody's neighbours
  - Come out of several doors at once
  - Drown an argument in singing
  - Tell the same story, word for word
  - None will be first to leave
  - Were laughed at once
  - Feed and house their own
  - Can be gathered in ten minutes
  - Wait in silence, all facing one way
  - Are sure of being in the right

npc_group_roles:
  - the lookout
  - the loudest
  - the true believer
  - the one who wavers
  - the strong arm
  - the peacemaker
  - the one with a grudge
  - the messenger
  - the second in command
  - the one who prays
  - the one who keeps count
  - the frightened one
  - the one who goes too far
  - the last to join
  - the one people trust
  - the one who carries things

# What shows on the body of someone possessed.
npc_manifestations:
  - eyes that shine like a cat's
  - breath that smokes in a warm room
  - teeth a little too many
  - nails grown thick and yellow overnight
  - a second voice, just behind the first
  - hair that stirs with no wind
  - skin as cold as a pump handle
  - a shadow that moves late
  - pupils slotted like a goat's
  - a smell of struck matches
  - fingers with one joint more
  - a tongue gone black
  - no pulse at the wrist
  - sweat that dries to ash
  - a head that turns too far
  - footprints deeper than they should be
  - veins that show green
  - a smile that stays during speech
  - flies that settle and are not brushed off
  - tears the colour of rust

# What a demon is called by those who deal with it.
npc_demons:
  - the Comforter
  - the Lodger
  - Old Patience
  - the Kind Voice
  - the One at the Window
  - Little Mercy
  - the Bright Visitor
  - the Listener
  - Neighbour
  - the Late Guest
  - the Helper
  - Sweet Reason
