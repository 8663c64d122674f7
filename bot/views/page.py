"""The words of the browser's page that are not the conversation's, by the templates' names."""

from bot.i18n import lazy

WORDS = {
    "title": lazy("Matchbox"),
    # Around the conversation.
    # Translators: This and the next three share one line on a phone. Keep them short.
    "games": lazy("Games"),
    "missions": lazy("Missions"),
    "class_menu": lazy("Class"),
    "more_menu": lazy("More"),
    "back_to_game": lazy("Back to your game"),
    "moved_on": lazy("There is news from one of your games."),
    "go_to_it": lazy("Go to the game"),
    "earlier": lazy("Earlier"),
    # Translators: "/command" stands for any command. Translate the word, and keep the slash.
    "type_here": lazy("Type a /command"),
    "send": lazy("Send"),
    "close": lazy("Close"),
    "board": lazy("The board"),
    "all_moves": lazy("All moves"),
    # Translators: Beside the bead that the machine drew from its cup.
    "drawn": lazy("picked"),
    "progress": lazy("Progress"),
    "download": lazy("Download {name}"),
    # Joining.
    "joining": lazy("Type the name that your teacher knows you by. Only your teachers see it."),
    "have_a_code": lazy("I have a class or game code"),
    "been_here": lazy("Been here before? Sign in"),
    "lost_code": lazy(
        "No code? Open your class's link, and tap “I was here before”. A teacher can "
        "ask whoever runs Matchbox to give their class back."
    ),
    "your_name": lazy("Your name"),
    "join": lazy("Join"),
    # The Class menu.
    "class_code": lazy("Class or game code"),
    # Translators: The button that sends a class's code.
    "find_class": lazy("Go"),
    "challenge": lazy("Challenge"),
    "my_class": lazy("My class"),
    "my_cups": lazy("My cups"),
    "my_team": lazy("My team"),
    "leaderboard": lazy("Leaderboard"),
    "for_teachers": lazy("For teachers"),
    "new_class": lazy("A new class, such as Year 9"),
    "create": lazy("Create"),
    "set_challenge": lazy("Set a challenge"),
    "teams": lazy("Teams"),
    "card": lazy("Class card"),
    "projector": lazy("Projector"),
    # Translators: The students' results.
    "marks": lazy("Marks"),
    "rehearsal": lazy("Try a demo"),
    "paper": lazy("Paper sheets"),
    "class_commands": lazy("All commands"),
    # The More menu.
    "machines": lazy("My machines"),
    "help": lazy("Help"),
    # Translators: Keep the globe, by which someone who can't read the page finds this button.
    "language": lazy("🌐 Language"),
    "quiz": lazy("Quiz"),
    "train": lazy("Train"),
    "stats": lazy("Stats"),
    "bots": lazy("Bots"),
    "experiments": lazy("Experiments"),
    "export": lazy("Save a file"),
    "upload": lazy("Load a file"),
    "duel": lazy("Play a friend"),
    "privacy": lazy("Privacy"),
    "forget": lazy("Forget me"),
    "start_typing": lazy("Type a command"),
    "other_computers": lazy("Changing computers?"),
    "get_code": lazy("My code"),
    "sign_out": lazy("Sign out"),
    "sign_in": lazy("Sign in"),
    "personal_code": lazy("Personal code"),
    "have_own_code": lazy("Sign in with my code"),
    "not_you": lazy("Not you?"),
    "sign_in_anyway": lazy("Sign in anyway"),
    "keep_your_code": lazy(
        "If this browser is wiped, only your personal code brings your classes back."
    ),
    "copy_it": lazy("Copy"),
    "copied": lazy("Copied"),
    "print": lazy("Print"),
    # The projector.
    "projected_code": lazy("Class code"),
    "time_left": lazy("Time left"),
    "previous": lazy("Back"),
    "next": lazy("Next"),
    # Translators: After a list of students. Use a form that suits any number.
    "more_aliases": lazy("and {count} more"),
    "step": lazy("{step} of {steps}"),
    # When something is wrong.
    "no_script": lazy("Matchbox needs JavaScript. Please switch it on for this site."),
    "too_old": lazy("This browser is too old for Matchbox. Update it, or use another device."),
    "offline": lazy("Reconnecting… Nothing is lost."),
    "crowded_out": lazy("Matchbox is open in too many of your tabs. Reload this one to use it."),
    "made_room": lazy(
        "The server is full, and this page has made room for a class. Reload it later."
    ),
    "missing": lazy("There is no such page. If you had a link, it may have been withdrawn."),
    "go_home": lazy("Go to Matchbox"),
    "no_cookie": lazy(
        "Matchbox needs its cookie to know you. Allow cookies for this site, and reload."
    ),
    "code_class_code": lazy(
        "That looks like a class's code: type it under Class. A personal code "
        "looks like ABCDE-23456."
    ),
    "code_friends_code": lazy(
        "That looks like a friend's game code: type it under Class. A personal "
        "code looks like ABCDE-23456."
    ),
    "code_too_short": lazy(
        "That is too short. A personal code has ten letters and digits, like ABCDE-23456."
    ),
    "code_too_long": lazy(
        "That is too long. A personal code has ten letters and digits, like ABCDE-23456."
    ),
    "code_look_alike": lazy(
        "One character is mistyped. A personal code has only A to Z and 2 to 9, "
        "and never I, L or O."
    ),
    "code_unknown": lazy(
        "That code signs nobody in. Check each character. If you got a newer code, "
        "only that one works."
    ),
    "too_many_codes": lazy("That is too many wrong codes. Try again in {minutes} min."),
    "too_many_newcomers": lazy(
        "Too many new players have come from your network. Use your class's "
        "link, or try again in {minutes} min."
    ),
    "too_large": lazy("That file is too large. The most that I can take is {megabytes} MB."),
    "uploads_busy": lazy("Other files are still coming in. Try again in a moment."),
    "upload_failed": lazy("The file did not arrive whole, so nothing changed. Try again."),
    "full": lazy("Too many pages are open just now. Try again in a minute."),
    "unavailable": lazy("The database is out of reach just now. Try again in a minute."),
    "wrong_origin": lazy("Matchbox takes requests only from its own page."),
    "wrong_host": lazy(
        "This is not Matchbox's address. Whoever runs it can set web.public_url to it."
    ),
    # For whoever runs it.
    "name": lazy("the page"),
    "listening": lazy("Matchbox is at {url}"),
    "cannot_listen": lazy(
        "The page can't be served on {host}, port {port}: {reason}. Set web.port or "
        "web.host to another."
    ),
}
