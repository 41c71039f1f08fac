# What leads from the last town ($there) into this one. $old is someone from there, and $self a principal here.
# A row must hold whatever the players did there.
threads:
  roles: [self]
  rows:
    - about: culprit
      text: >-
        $self.full is a cousin of $old of $there, and has heard only $old_given's side. $self.they will ask
        $visitors to account for what they did there before telling them anything about $town.
    - about: culprit
      text: >-
        $old of $there once took $self.full in for a whole winter. $self.they [has|have] not heard how that
        town's trouble ended, and will ask after $old_given at the worst moment.
    - about: culprit
      text: >-
        A servant of $old fled $there the night before $visitors came, and is sleeping in a shed behind
        $self.home. The servant has told $self everything, and is terrified of being recognised.
    - about: culprit
      text: >-
        $self.full has a letter that $old wrote from $there while the trouble was at its height. It argues
        $old_given's case very well, and $self has begun quoting it about matters here.
    - about: culprit
      text: >-
        $old of $there owes $self.full a sum that $self.they cannot spare. $self holds that whoever passed
        judgment there has taken on the debt.
    - about: victim
      text: >-
        $self.full grew up with $old, and does not yet know of the death in $there. A present for $old_given is
        wrapped and waiting, for $visitors to take back with them.
    - about: victim
      text: >-
        Days before dying, $old wrote from $there to $self.full, asking for a bed. $self put off answering, and
        wants to hear from $visitors that it would have made no difference.
    - about: victim
      text: >-
        $self.full is a cousin of $old, who was killed in $there. $self.they will want to know what the killer
        got, and will expect the same measure to be used here.
    - about: anyone
      text: >-
        $old of $there has sent a sealed letter on with $visitors for $self.full. It is a frank account of how
        they behaved there, with advice on how to handle them.
    - about: anyone
      text: >-
        $old's godchild ran away from the trouble in $there, and $self.full has taken the runaway in. $old_given
        has asked $visitors to send the young person home, and $self means to refuse.
    - about: anyone
      text: >-
        $self.full is kin by marriage to $old of $there, and has offered $old_given a home here. In view of how
        things now stand, $self would like $visitors to carry back word not to come.
    - about: anyone
      text: >-
        $self.full and $old of $there have written to each other for years. $old_given's last letter stopped in
        the middle of the story, and $self will trade what $self.they [knows|know] of $town for the end of it.
    - about: town
      text: >-
        A pedlar has outrun $visitors from $there with a much improved account of what they did. $self.full
        believes every word, and is counting on the same again.
    - about: town
      text: >-
        A family that fled $there at the start of its trouble is camped behind $self.home. They have seen the
        same signs here, and want to know from $visitors whether it is safe to go back.
    - about: town
      text: >-
        $self.full was passing through $there when $visitors gave judgment, and stood at the back. $self.they
        will remind them of their exact words if they judge otherwise here.
