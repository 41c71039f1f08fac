# Traits that go with a way of talking or moving. A cue matches the start of any word in the manner.
npc_manner_traits:
  - {text: Keeps an exact account of everything, cues: [counts, numbers, dates, correct]}
  - {text: Catches a story changing, cues: [counts, numbers, dates, correct]}
  - {text: Makes people lean in to listen, cues: [softly, whisper, quieter, mumble, mutters]}
  - {text: Never needs to shout, cues: [softly, whisper, quieter, mumble, mutters]}
  - {text: Can be heard across the valley, cues: [windy, loud, carries, full voice, deeper, deepens]}
  - {text: Talks over any objection, cues: [windy, loud, carries, full voice, deeper, deepens]}
  - {text: Wears people down by saying it again, cues: [repeats, twice, constantly, again]}
  - {text: Can outwait anybody, cues: [silence, still, three words, grunt, waits]}
  - {text: Gives nothing away, cues: [silence, still, three words, grunt, waits]}
  - {text: Misses very little, cues: [studies, looks, squints, stares, peers, blink, in view]}
  - {text: Can stare anybody down, cues: [studies, looks, squints, stares, peers, blink, in view]}
  - {text: Notices more than people suppose, cues: [eyes, eye to, eyelids, lashes, glances]}
  - {text: Can doubt a person without a word, cues: [eyebrow, brows, frowns, wrinkles, purses, snorts, sniffs once]}
  - {text: Would sooner settle it outside, cues: [knuckles, pushes up, chops, jaw, temper]}
  - {text: Is angry well before it shows, cues: [knuckles, pushes up, chops, jaw, temper]}
  - {text: Is on warm terms within a minute, cues: [friend, nickname, eaten, traveller, name, grips]}
  - {text: Is hard to say no to, cues: [friend, nickname, eaten, traveller, name, grips]}
  - {text: Seems to agree with everyone, cues: [nods, agree, maybe, some would, dare say]}
  - {text: Cannot be pinned down, cues: [nods, agree, maybe, some would, dare say]}
  - {text: Unbearably courteous, cues: [polite, pardon, thanks, apologises, bow]}
  - {text: "Apologises, and does it anyway", cues: [polite, pardon, thanks, apologises, bow]}
  - {text: Gets a word in first, cues: [finishes, interrupts, quickly, bursts, one breath, sums up, bites off]}
  - text: Is two steps ahead, often on the wrong road
    cues: [finishes, interrupts, quickly, bursts, one breath, sums up, bites off]
  - text: Can talk until the question is forgotten
    cues: [trails, wanders, before last, too far back, goodbye, end of a story, several]
  - {text: Will not be looked down on, cues: [straight, chin, contradicted, folded, fold, fitting]}
  - {text: Has never backed down in public, cues: [straight, chin, contradicted, folded, fold, fitting]}
  - {text: Is good at not being there, cues: [hunches, armpits, cuffs, behind one, collar, winces]}
  - {text: Expects the blow before it comes, cues: [hunches, armpits, cuffs, behind one, collar, winces]}
  - {text: Cannot leave a thing alone, cues: [jiggles, taps, drums, twiddles, winds, rocks, traces, pleats, snaps]}
  - text: Is moving before others have decided
    cues: [jiggles, taps, drums, twiddles, winds, rocks, traces, pleats, snaps]
  - {text: Is a wretched liar, cues: [bites a, chews, tugs, swallows, nervous, blushes, hiccups, neck, squeak]}
  - text: Frightened, and comes anyway
    cues: [bites a, chews, tugs, swallows, nervous, blushes, hiccups, neck, squeak]
  - text: Keeps up appearances at any cost
    cues: [smooths, specks, flattens, dusts, polishes, tucking, twists, hair, brushes]
  - {text: Cannot abide a loose end, cues: [smooths, specks, flattens, dusts, polishes, tucking, twists, hair, brushes]}
  - text: Will not be hurried
    cues: [think, steeples, pinches, slowly, drawls, each word, under, scratches, cheek on, laces]
  - text: Has thought of that already
    cues: [think, steeples, pinches, slowly, drawls, each word, under, scratches, cheek on, laces]
  - {text: Has a text for every occasion, cues: [holy, blesses, spared, oath, heart, touches wood]}
  - {text: Takes an oath very seriously, cues: [holy, blesses, spared, oath, heart, touches wood]}
  - {text: Has a saying that settles it, cues: [proverbs, quotes, compares, explains, measures, likeness]}
  - {text: Can hold a room with a story, cues: [voices, shapes, shows the size, singsong, rolls, hums, whistle]}
  - {text: Makes people laugh against their will, cues: [dry, smile, turnips, bother, corner of]}
  - {text: Is never surprised by bad news, cues: [worst, sighs, dear, bad news, puffs, sucks, flat voice, shakes]}
  - {text: Answers with a better question, cues: [asks, who's, is that so, guesses, question]}
  - text: Knows what is best for other people
    cues: [advice, mark this, raises a, opinion, tired, child, scolds, one thing]
  - text: Can argue over one word all night
    cues: [argues, literally, long words, choice of, disagreeing, so to speak]
  - {text: Hears what was not meant to be heard, cues: [listen, noises, foretells, fly, an ear, doze]}
  - {text: Makes one listener feel chosen, cues: [leans, beckons, picks one, youngest, face each, lips along]}
  - {text: Is happier doing than talking, cues: [palms, big hands, blows on, rubs, strokes, rasps, beard]}
  - {text: "Has the last word, sooner or later", cues: [throat, well now, there it is, husky, breath, no no]}
  - {text: Wastes nothing, cues: [small words, squares up, pats, each small]}
  - {text: Always comes back to the point, cues: [was saying, granted, let that pass]}
  - {text: Takes a liking quickly and keeps it, cues: [salutes, cousin, wipes, dimple]}
  - {text: Has seen worse and expects it again, cues: [weather, pay for it, be worse, broken, pulse]}
  - {text: Never forgets a road, cues: [distances, sketches]}
  - {text: Can keep an opinion in for days, cues: [presses, beats time, hard remarks, gap in]}
