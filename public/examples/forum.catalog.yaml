# Decisions that a community forum makes about each new post.
version: 1

defaults:
  maker: typesafe
  minConfidence: 0.75 # a wrong board is cheap to put right

decisions:
  pick_board:
    type: choice
    description: Where a new post belongs
    instructions: 'Choose a board for this post by a ${params.standing} member: ${params.instructions}'
    parameters:
      standing: { type: enum, values: [new, regular], default: new }
      earlier_posts: number
    criteria:
      help: Asks how to do something, or why it fails
      showcase: Shows something that the author made
      ideas: Proposes a change to the product
      general: null
    fallback: general # moderators read this board daily

  rate_tone:
    type: score
    description: How heated a reply is
    criteria:
      - Friendly or neutral
      - Curt, but about the topic
      # Only this level hides a reply.
      - Attacks a person
    fallback: 1

  # Holding back a real post drives a newcomer away, so this one needs more confidence.
  is_spam:
    type: noul
    description: Whether to hold a post for a moderator
    criteria:
      true: >
        Advertises something unrelated to the forum, or links to a site
        that has nothing to do with the thread.
      false: Anything that a member might want to read
    fallback: false
    minConfidence: 0.9
