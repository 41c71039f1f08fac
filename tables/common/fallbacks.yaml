# For a principal whom the beats leave with nothing to want or hide.
fallback_wants:
  roles: [self]
  rows:
    - To be heard by $visitors before anyone else is.
    - The whole matter settled indoors, with nothing said in $meetinghouse.
    - A public hearing, tonight, with everyone made to attend.
    - $visitors gone by morning, whatever they have found.
    - To be told plainly whether $self.they [has|have] done wrong.
    - A blessing on $self.home, where the neighbours can see it given.
    - A promise from $visitors that nobody will be driven out.
    - Somebody punished, so that the talk will stop.
fallback_secrets:
  roles: [self]
  rows:
    - $self.they saw this coming, and said nothing.
    - $self.they [has|have] a bag packed.
    - $self.they [has|have] told each side that it is in the right.
    - $self.they [has|have] not been able to pray since it began.
    - $self.they enjoyed the trouble, at first.
    - $self.they [was|were] asked for help, and made an excuse.
    - $self.they [has|have] been listening at doors.
    - $self.they started one of the rumours.
