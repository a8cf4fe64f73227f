// The help, in English.
import type { HelpText } from "./text";

export const en: HelpText = {
  goal: {
    title: "Make a line of five",
    paragraphs: [
      "Gomoku is an old board game from East Asia. You can learn it in a minute, and go " +
        "on finding new tactics for years.",
      "Black begins, usually near the centre. Then the two of you take turns, each " +
        "putting one stone on an empty intersection of the 15×15 grid. Stones stay where " +
        "they are put, and nobody passes.",
      "Whoever first has five or more stones in an unbroken line wins: across, down or on " +
        "a diagonal. If the board fills up first, which hardly ever happens, it is a draw.",
    ],
    caption:
      "Black wins on the diagonal. The winning stones glow, and an orange dot marks the " +
      "last one.",
  },

  howToPlay: [
    {
      title: "Placing a stone",
      paragraphs: [
        "With a mouse, click an intersection. On a touch screen, tap once to aim and tap " +
          "the same point again to place; you can turn that off in Settings.",
        "With a keyboard, Tab to the board, move with the arrow keys or type a point such " +
          "as h8, and press Enter. Away from the board, the left and right arrows step " +
          "through the game.",
      ],
    },
    {
      title: "Against the computer",
      paragraphs: [
        "Pick a colour and a level. The computer thinks on your device, so it needs no " +
          "network.",
        "Easy plays loosely and slips up on purpose; beating it earns 10 points. Normal " +
          "looks ahead and punishes plain mistakes, for 30 points. Expert searches deeper, " +
          "blocks your fours and seldom misses a win, for 100. Master plays at full strength, " +
          "for no points.",
        "Log in, and your points and best results appear on the leaderboard.",
      ],
    },
    {
      title: "With other people",
      paragraphs: [
        "Two players can share one screen, with Undo for a slip of the finger. Online, you " +
          "can be paired with someone, send a friend a link, or challenge a player by name.",
      ],
    },
    {
      title: "Other rules",
      paragraphs: [
        "The rule above is called freestyle. In standard, only a line of exactly five wins. " +
          "In Renju, Black needs exactly five and may not make two open threes, two fours or " +
          "a line of six with one stone; a red cross shows each forbidden point. Renju also " +
          "lets you pass, and two passes in a row are a draw.",
      ],
    },
  ],

  tips: [
    {
      title: "Start near the centre",
      paragraphs: [
        "A stone in the middle can grow into a five in every direction. One at the edge has " +
          "far fewer lines to belong to.",
      ],
      caption: "A is part of twenty possible fives. B, in the corner, is part of three.",
    },
    {
      title: "Watch for open threes",
      paragraphs: [
        "Three in a row with room at both ends is an open three. Leave it, and it becomes " +
          "an open four, which has two ways to make five and cannot be stopped. Block your " +
          "opponent’s straight away, and build your own.",
      ],
      caption: "Black has an open three. White must block at A or B now.",
    },
    {
      title: "Make two threats with one stone",
      paragraphs: [
        "One threat gets blocked. Two at once win, because a stone can answer only one of " +
          "them. Look for a point that makes a four and an open three, or two open threes.",
      ],
      caption: "Black at A makes a four across and an open three down. White cannot stop both.",
    },
    {
      title: "Attack while you defend",
      paragraphs: [
        "The best block also makes a threat. Now your opponent has to answer you, and you " +
          "are the one who leads.",
      ],
      caption: "Black at A stops White’s three, and makes an open three on the diagonal.",
    },
    {
      title: "Block on the side that helps you",
      paragraphs: [
        "An open three can be blocked at either end. Before you choose, look at your own " +
          "stones, and take the end that lines up with them.",
      ],
      caption: "Both A and B stop White. Black chooses B, which lines up with two black stones.",
    },
  ],

  faq: [
    {
      title: "Does six in a row win?",
      paragraphs: [
        "In freestyle, the usual rule here, yes: five or more wins. In standard it is " +
          "allowed but wins nothing. In Renju it wins for White, and is forbidden to Black.",
      ],
    },
    {
      title: "Does Black have an advantage? What is Swap2?",
      paragraphs: [
        "Yes: with perfect play, Black wins freestyle. Between most people it matters much " +
          "less than that.",
        "Swap2 evens it out. One player places three stones: black, white, black. The other " +
          "takes either colour, or adds a white and a black stone and lets the first choose. " +
          "White moves next. An unfair opening only helps your opponent, so it pays to offer " +
          "a fair one.",
      ],
    },
    {
      title: "Can I play offline, and will those wins count?",
      paragraphs: [
        "Yes. Once the home page says that the app is ready for offline use, it opens with " +
          "no network. Your wins wait on the device, and are sent when you are online and " +
          "logged in. History shows how each one stands.",
      ],
    },
    {
      title: "Why did a win earn no points?",
      paragraphs: [
        "Points are for beating Easy, Normal or Expert in freestyle with a free opening, " +
          "without Undo or hints. The server replays every win to check the computer’s moves, " +
          "and pays for a game only once, even if it is turned or mirrored. A win that you " +
          "played as a guest counts once you add it to an account.",
      ],
    },
    {
      title: "Do I need an account?",
      paragraphs: [
        "No. Guests can play the computer, each other and anyone online. An account adds a " +
          "place on the leaderboard, rated games, and your online games on every device.",
      ],
    },
    {
      title: "How do points differ from a rating?",
      paragraphs: [
        "Points add up as you beat the computer, and losing costs none. A rating estimates " +
          "your strength from rated games against people, and goes both up and down. You have " +
          "one for each rule.",
      ],
    },
    {
      title: "How is this different from Renju?",
      paragraphs: [
        "Renju holds Black back to make up for moving first: no double three, no double " +
          "four and no line of six. Freestyle has no such limits. You can choose Renju for " +
          "any game here.",
      ],
    },
    {
      title: "What is stored about me?",
      paragraphs: [
        "On this device: your settings, games, lessons, puzzles and login. On the server: " +
          "your name, a hash of your password, your online games, the wins that you sent, " +
          "your ratings, tokens and blocks. Chat is not saved. There is no email address, no " +
          "advertising and no tracking, though a proxy in front of the server may log your network " +
          "address.",
        "The Account page lets you download all of it, or delete the account.",
      ],
    },
  ],
};
