"""The plain sentence that says what happened at each beat, however it is then told."""

from bot.games.camp_blood.names import NightNames
from engines.camp_blood.beats import Beat

_SENTENCES = {
    "character": "{who} has come to work at the camp, and loves {lover}.",
    "opening": "Night falls.",
    "self": "{who} finds some nerve in {place}.",
    "lover": "{who} finds {lover} in {place}.",
    "campers": "{who} finds the Campers, safe, in {place}.",
    "vehicle": "{who} finds a way out in {place}: {item}.",
    "vehicle-again": "{who} finds {item} again.",
    "weapon": "{who} finds a weapon in {place}: {item}.",
    "weapon-again": "{who} finds {item} again.",
    "lost-weapon": "{who} finds {item} in {place}.",
    "lost-weapon-again": "{who} finds {item}.",
    "body": "{who} finds a body in {place}.",
    "lucky": "{who} and {lover} are alone together.",
    "interrupted": "{foe} interrupts {who} and {lover}, who lose each other in the dark.",
    "insanity": "{who} has seen one body too many, and goes mad.",
    "fortitude": "{who}'s madness hardens into the will to fight.",
    "threat": "{who} runs into {foe} in {place}.",
    "fight": "{who} fights off {foe} with {item}.",
    "distract self": "{who} lures {foe} away, and is badly shaken.",
    "distract lover": "{lover} lures {foe} away, and leaves {who} alone.",
    "distract campers": "{who} sends the Campers somewhere safe, and lures {foe} away.",
    "distract vehicle": "{who} gives up {item} to lure {foe} away.",
    "intrusion": "{foe} gets into camp.",
    "closing-in": "All four threats close in. Everyone drops what they have found, and runs.",
    "jason": "{foe} finds {who} in {place}.",
    "fight-jason": "{who} drives {foe} back with {item}.",
    "refusal": "{who} does not go back for {other}.",
    "rescue": "{who} saves {other} from {foe}, with {item}.",
    "death": "{foe} kills {who} in {place}.",
    "final-chapter": "{who} runs for the road.",
    "flip-vehicle": "{who} reaches {item}, but not the road.",
    "flip-weapon": "{who} stands ready with {item}.",
    "flip-body": "{who} stumbles on a body, and loses the path.",
    "escape": "{who} gets out alive.",
}


def happening(names: NightNames, beat: Beat) -> str:
    """Return what happened at a beat. An empty search, or a new round, has no sentence."""
    sentence = _SENTENCES.get(beat.cue) or _SENTENCES.get(beat.kind, "")
    if beat.kind == "body" and (person := names.body(beat.card)):
        sentence = f"{{who}} finds {person}, dead in {{place}}."
    return names.fill(sentence, beat)
