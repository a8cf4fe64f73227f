// The words of the lessons and the puzzles, in English.
export const exercises = {
  "lesson.all": "Lessons",
  "lesson.done": "Done",
  "lesson.goOn": "Continue",
  "lesson.next": "Next lesson",
  "lesson.ringed": "ringed",
  "lesson.wrong": "Not {point}. Try again.",
  "lesson.youAre": "You are {color}.",

  "tip.centre": "Start near the centre",
  "tip.centre.gist": "Give your stones room to grow",
  "exercise.open_in_centre":
    "A stone in a corner can be part of only three fives. One in the middle can be part of " +
    "twenty. Place your first stone.",
  "exercise.open_in_centre.why": "From here your lines have room to grow in every direction.",
  "exercise.stay_close": "Black has taken the centre. Play right next to that stone.",
  "exercise.stay_close.why": "You share the centre, and one of Black’s lines is already cut.",

  "tip.open_three": "Watch for open threes",
  "tip.open_three.gist": "Make your own, and block theirs at once",
  "exercise.make_three":
    "Three stones in a line, with room at both ends, are an open three. Make one from the two " +
    "ringed stones.",
  "exercise.make_three.why":
    "That is a threat. White must block it now, and the next step shows why.",
  "exercise.make_open_four":
    "White has left your open three alone. Make it four in a row, with both ends free.",
  "exercise.make_open_four.why":
    "An open four makes five at either end, and White can block only one.",
  "exercise.make_five": "White has blocked one end, too late. Win the game.",
  "exercise.make_five.why": "Five in a row. It all began with an open three that nobody blocked.",
  "exercise.block_three": "Now White has an open three. Stop it before it becomes an open four.",
  "exercise.block_three.why":
    "With one end closed, it can only become a four that you have time to block.",
  "exercise.block_split_three":
    "A three with a gap is just as dangerous, and easier to miss. Stop White’s ringed stones.",
  "exercise.block_split_three.why": "A stone in the gap, or at either end, stops the open four.",

  "tip.double_threat": "Make two threats with one stone",
  "tip.double_threat.gist": "The four-three and the double three",
  "exercise.make_four_three":
    "One threat can be blocked, but two cannot. Find the point that makes a four and an open " +
    "three at once.",
  "exercise.make_four_three.why":
    "That is a four-three. White must block the four, and then your three becomes an open four.",
  "exercise.make_double_three":
    "Look where your two pairs would cross. Make two open threes with one stone.",
  "exercise.make_double_three.why":
    "That is a double three. White can block one, and the other wins.",

  "tip.attack_and_defend": "Attack while you defend",
  "tip.attack_and_defend.gist": "Block with a stone that threatens too",
  "exercise.block_with_three":
    "You must block White’s open three. Do it with a stone that makes an open three of your own.",
  "exercise.block_with_three.why": "You have blocked, and now it is White who must answer you.",
  "exercise.block_with_four":
    "Block White’s open three again, this time with a stone that makes a four.",
  "exercise.block_with_four.why": "White must block your four, so your block has cost you no turn.",

  "tip.better_end": "Block on the side that helps you",
  "tip.better_end.gist": "Make even a forced move useful",
  "exercise.block_near_own":
    "Either end stops White’s open three. Take the one that works with your own stones.",
  "exercise.block_near_own.why": "Your block makes two pairs, and each can become an open three.",
  "exercise.block_and_build": "Block White’s three at the end that joins a line of yours.",
  "exercise.block_and_build.why":
    "White’s three is stopped, and the same stone has made your own line longer.",

  "grade.own": "Your missed wins",
  "grade.own.gist": "Review a game, and each win that you missed comes here.",
  "grade.1": "Fives",
  "grade.1.gist": "Make five, or block a four.",
  "grade.2": "Open fours",
  "grade.2.gist": "Make an open four, or block an open three.",
  "grade.3": "Double threats",
  "grade.3.gist": "Make two threats at once, or prevent them.",
  "grade.4": "Forcing sequences",
  "grade.4.gist": "Threat after threat, until one is too many.",
  "grade.5": "Long forced wins",
  "grade.5.gist": "See far ahead.",

  "puzzle.defend": "{color} to defend",
  "puzzle.defend.done": "That stops {other}’s threat.",
  "puzzle.defend.text": "{other} threatens to win. Find a move that stops it.",
  "puzzle.goOn": "Right so far. Keep going until you have five.",
  "puzzle.helped": "You had help, so this one stays open for another day.",
  "puzzle.missing": "Puzzle not found",
  "puzzle.missingText": "It may be someone’s own puzzle, which is kept only on their device.",
  "puzzle.next": "Next puzzle",
  "puzzle.noWin": "No forced win was found after it.",
  "puzzle.punished": "{other} answers at {point} and wins, as the numbers show.",
  "puzzle.skip": "Skip",
  "puzzle.solve": "Solve",
  "puzzle.solved": "Solved!",
  "puzzle.solvedLink": "Puzzle {number}, solved",
  "puzzle.spoilt": "{other} answers at {point}, and no forced win was found after that.",
  "puzzle.tally": "{solved} of {count} solved",
  "puzzle.unsolvedLink": "Puzzle {number}",
  "puzzle.win": "{color} to play and win",
  "puzzle.win.done": "{color} has five in a row.",
  "puzzle.win.text": "Find a win that {other} cannot stop, and play it out.",
  "puzzle.wrong": "{point} does not work",
};
