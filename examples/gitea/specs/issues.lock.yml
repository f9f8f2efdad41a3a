# Written by "specgate run --update". To edit a check, use "specgate copy ID".
format: 2
spec: issues
tester: {model: frontier-relay, prompts: e4e3cfd1e2204143, knowledge: 373a752a76b66ff4, settings: b0c2feb8a5ca3504}
checks:

# ---
- paragraph: 710c9f7d2877fa4e
  controls:
    Close Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 1ac)
    Create Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 829)
    Issues: link in navigation (4a1 * 57d a7d d15 bbb 468 74e 000 aed)
    Label: clickable (4f3 10a f71 9e2 12a 345 541 fb4 35f 02e * a87 8b5 9ef d00 e4f 378 312 63e)
    Labels: clickable in form (*)
    New Issue: link (4f3 10a f71 9e2 12a 345 541 * 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    Newer {{unique2}}: link (* 12a 4f3)
    Search…: searchbox in form via placeholder (*)
    Title: textbox in form via placeholder (* c04)
    Which frost dates are used?: link (4f3 10a f71 9e2 12a 345 541 fb4 35f 02e bea a87 8b5 9ef d00 e4f * 6d6 12a 4f3 378 312 63e)
    bug: option in listbox (be3 11b * 59c 6d6)
    bug Something is not working: link in listbox (aeb * 74d 76a)
    enhancement A new feature: link in listbox (aeb ac8 * 76a)

- quote: The Issues page of a repository lists its open issues, newest first, each with its title, number and labels.

- id: c-24fe1b
  text: The Issues page lists the open issues, newest first, each with its title, number and labels.
  expected: Only open issues are listed, newest at the top; each row has a title and number, and labelled issues show their labels.
  user: maya
  steps:
  - click: New Issue
  - {fill: Title, value: "Older {{unique}}"}
  - click: Create Issue
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Newer {{unique2}}"}
  - click: Create Issue
  - goto: /maya/orchard/issues
  - order: ["Newer {{unique2}}", "Older {{unique}}"]
  - {see: "#", in: "Newer {{unique2}}"}
  - goto: /maya/orchard/issues?q=frost
  - see: Which frost dates are used?
  - see: "#3"
  - see: question
  - {click: Issues, in: Code}
  - {click: "Newer {{unique2}}", in: "Newer {{unique2}}"}
  - click: Close Issue
  - goto: /maya/orchard/issues
  - see: Older {{unique}}
  - {see: "Newer {{unique2}}", not: true}

- id: c-49c749
  text: Opening an issue from the list leads to its page, which agrees with its row.
  expected: The page shows the same title, number, labels and author as the row, and the state Open.
  class: content
  source: rule consistent
  user: maya
  steps:
  - {fill: Search…, value: frost}
  - {click: Search…, peers: 197 12a cbe 12a *, role: button, within: form}
  - see: "#3"
  - see: question
  - click: Which frost dates are used?
  - url: /issues/3
  - see: Which frost dates are used?
  - see: "#3"
  - see: question
  - see: by maya
  - see: Open

- id: c-53580e
  text: A newly created issue appears at once at the top of the open issues.
  expected: The new issue is listed above all older ones, with the title and number shown on its page.
  class: interaction
  user: maya
  steps:
  - click: New Issue
  - {fill: Title, value: "Earlier {{unique}}"}
  - click: Create Issue
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Latest {{unique2}}"}
  - click: Create Issue
  - see: Latest {{unique2}}
  - goto: /maya/orchard/issues
  - order: ["Latest {{unique2}}", "Earlier {{unique}}"]
  - {see: "#", in: "Latest {{unique2}}"}

- quote: Searching finds issues by a word of their title, and says so when nothing matches.

- id: c-70846d
  text: Searching finds issues by a word of their title, and says so when nothing matches.
  expected: The matching issue is listed without unrelated ones; a nonsense word gives no rows and a no-results message.
  user: maya
  steps:
  - {fill: Search…, value: frost}
  - {press: Enter, on: Search…}
  - see: Which frost dates are used?
  - {see: Export the harvest as a spreadsheet, not: true}
  - {see: Watering schedule skips Sundays, not: true}
  - {fill: Search…, value: zzqxnomatch}
  - press: Enter
  - {see: Which frost dates are used?, not: true}
  - see: No results

- quote: The Label filter narrows the list to the issues that carry the chosen label.

- id: c-5d5590
  text: The Label filter narrows the list to the issues that carry the chosen label.
  expected: The issues with the chosen label remain, and no others.
  user: maya
  steps:
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Plain {{unique}}"}
  - click: Create Issue
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Tagged {{unique}}"}
  - {click: Labels, in: Labels}
  - click: bug Something is not working
  - click: Title
  - click: Create Issue
  - see: Tagged {{unique}}
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Other {{unique}}"}
  - {click: Labels, in: Labels}
  - click: enhancement A new feature
  - click: Title
  - click: Create Issue
  - see: Other {{unique}}
  - wait: "3"
  - goto: /maya/orchard/issues?q={{unique}}
  - see: Plain {{unique}}
  - see: Tagged {{unique}}
  - see: Other {{unique}}
  - click: Label
  - click: bug
  - see: Tagged {{unique}}
  - {see: "Plain {{unique}}", not: true}
  - {see: "Other {{unique}}", not: true}

- quote: The Closed tab lists the closed ones instead.

- id: c-fc4a68
  text: The Closed tab lists the closed issues instead of the open ones.
  expected: Only closed issues are listed, each with title and number; the open issues are absent.
  user: maya
  steps:
  - click: New Issue
  - {fill: Title, value: "Stays {{unique}}"}
  - click: Create Issue
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Ended {{unique2}}"}
  - click: Create Issue
  - click: Close Issue
  - goto: /maya/orchard/issues
  - see: Stays {{unique}}
  - {see: "Ended {{unique2}}", not: true}
  - goto: /maya/orchard/issues?type=all&state=closed
  - {see: "#", in: "Ended {{unique2}}"}
  - {see: "Stays {{unique}}", not: true}

# ---
- paragraph: ddee2cbab67eaca2
  controls:
    Autumn release: link in listbox (595 a87 f33 *)
    Create Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 829)
    Labels: clickable in form (*)
    Leave a comment: textbox in form (87d *)
    Milestone: clickable in form (*)
    New Issue: link (4f3 10a f71 9e2 12a 345 541 * 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    Title: textbox in form via placeholder (* c04)
    bug Something is not working: link in listbox (aeb * 74d 76a)
    enhancement A new feature: link in listbox (aeb ac8 * 76a)

- quote: Creating the issue opens its page, which shows the title, the rendered description and the state Open.

- id: c-ee831c
  text: Creating an issue opens its page, which shows the title, the rendered Markdown description and the state Open.
  expected: The new issue's page shows the entered title, the description with bold text rather than asterisks, and Open.
  user: maya
  steps:
  - click: New Issue
  - {fill: Title, value: "Issue {{unique}}"}
  - {fill: Leave a comment, value: "**bold words** and plain words"}
  - click: Create Issue
  - {url: /issues/new, not: true}
  - see: Issue {{unique}}
  - see: bold words and plain words
  - {see: "**bold words**", not: true}
  - see: Open

- quote: Labels and a milestone can be chosen while creating an issue, and its page then shows them.

- id: c-f9ddc3
  text: Labels and a milestone chosen while creating an issue are shown on its page.
  expected: The created issue shows both chosen labels and the chosen milestone.
  user: maya
  needs: c-ee831c
  steps:
  - click: New Issue
  - {fill: Title, value: "Labelled {{unique}}"}
  - {click: Labels, in: Labels}
  - click: bug Something is not working
  - click: enhancement A new feature
  - click: Title
  - {click: Milestone, in: Milestone}
  - click: Autumn release
  - click: Create Issue
  - {url: /issues/new, not: true}
  - see: Labelled {{unique}}
  - see: bug
  - see: enhancement
  - see: Autumn release
  - {see: No Label, not: true}
  - {see: No Milestone, not: true}

- id: c-af0c2f
  text: The labels of an existing issue can be changed, and the change shows on its page and in the list.
  expected: The issue's page and its row show 'enhancement' and no longer 'bug'.
  source: rule manage
  user: maya
  steps:
  - click: New Issue
  - {fill: Title, value: "Retag {{unique}}"}
  - {click: Labels, in: Labels}
  - click: bug Something is not working
  - click: Title
  - click: Create Issue
  - see: bug
  - {click: Labels, in: Labels, peers: 829 * 499 4f3 b9f 608 3f7 166 939 b05, role: clickable}
  - click: bug Something is not working
  - click: enhancement A new feature
  - {click: Leave a comment, peers: "*", role: textbox, within: form}
  - wait: "2"
  - {see: enhancement, in: Labels}
  - {see: bug, not: true, in: Labels}
  - goto: /maya/orchard/issues
  - {see: enhancement, in: "Retag {{unique}}"}
  - {see: bug, not: true, in: "Retag {{unique}}"}

- quote: '"New Issue" asks for a title, which is required, and a description in Markdown.'

- id: c-178c16
  text: A new issue is refused while its title is empty or holds only spaces.
  expected: Neither attempt creates an issue, and the title is pointed out as required.
  class: constraint
  source: rule required
  user: maya
  steps:
  - click: New Issue
  - {fill: Leave a comment, value: "Details {{unique}}"}
  - click: Create Issue
  - refused
  - {fill: Title, value: "   "}
  - click: Create Issue
  - url: /issues/new
  - see: Title cannot be empty

# ---
- paragraph: ec53dacad2577975
  controls:
    Close Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 1ac)
    Comment: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 c8f *)
    Create Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 829)
    Edit: button (4f3 10a f71 9e2 12a * fb4 4f3 12a 12a 378 312 63e 12a)
    Leave a comment: textbox in form (*)
    New Issue: link (4f3 10a f71 9e2 12a 345 541 * 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    Reopen: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 1ac)
    Save: button in form (197 12a cbe 12a 5a8 * bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 016 1ac)
    Title: textbox in form via placeholder (* c04)
    title: textbox in form via attribute (* c04)

- quote: On an issue's page, the title can be edited and comments can be added.

- id: c-75fabe
  text: On an issue's page, the title can be edited and comments can be added.
  expected: The page shows the new title in place of the old, and the posted comment with its author.
  user: maya
  needs: c-ee831c
  steps:
  - click: New Issue
  - {fill: Title, value: "Original {{unique}}"}
  - click: Create Issue
  - click: Edit
  - {fill: title, value: "Renamed {{unique2}}"}
  - click: Save
  - see: Renamed {{unique2}}
  - {fill: Leave a comment, value: "A remark about {{unique}}"}
  - click: Comment
  - see: A remark about {{unique}}
  - see: 1 comment

- quote: '"Close Issue" marks the issue Closed and takes it off the list of open issues.'

- id: c-276aa3
  text: "'Close Issue' marks the issue Closed and moves it from the list of open issues to the Closed tab."
  expected: The issue's page says Closed; it is absent from the open list and present in the Closed tab, which lists only closed issues.
  user: maya
  needs: c-ee831c
  steps:
  - click: New Issue
  - {fill: Title, value: "Finish {{unique}}"}
  - click: Create Issue
  - click: Close Issue
  - see: Closed
  - control: {any: [Reopen]}
  - goto: /maya/orchard/issues
  - {see: "Finish {{unique}}", not: true}
  - goto: /maya/orchard/issues?type=all&state=closed
  - see: Finish {{unique}}
  - {see: Which frost dates are used?, not: true}

- quote: A closed issue can be reopened.

- id: c-96a279
  text: A closed issue can be reopened.
  expected: The issue says Open again and is back in the open list.
  user: maya
  needs: c-276aa3
  steps:
  - click: New Issue
  - {fill: Title, value: "Again {{unique}}"}
  - click: Create Issue
  - click: Close Issue
  - see: Closed
  - click: Reopen
  - see: reopened
  - control: {any: [Close Issue]}
  - goto: /maya/orchard/issues
  - see: Again {{unique}}

# ---
- paragraph: c439ce9f0f1eea23
  controls:
    Color: textbox in dialog via nearby (6ff 27a *)
    Confirm: button in dialog (5a8 *)
    Delete: link (d40 860 *)
    Description: textbox in dialog via nearby (6ff * eda)
    Edit: link (d40 * b05)
    Labels: link (4f3 10a f71 9e2 12a * 541 fb4 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    Name: textbox in dialog via nearby (* 27a eda)
    New Label: button (4f3 10a f71 9e2 12a 345 541 * e4f 378 312 63e)
    Save: button in dialog (5cf 411 9db a12 0af d33 c38 c38 006 411 9db a12 b99 b99 c38 c38 006 5a8 *)

- quote: '"New Label" creates a label from a name and a color, which are required, and a description.'

- id: c-4837dd
  text: "'New Label' creates a label from a name, a color and a description, and the Labels page lists it with its description."
  expected: The new label is listed with the entered name, color and description.
  user: maya
  steps:
  - click: Labels
  - click: New Label
  - {fill: Name, value: "tag-{{unique}}"}
  - {fill: Color, value: "#2266aa"}
  - {fill: Description, value: "About {{unique2}}"}
  - click: Save
  - see: tag-{{unique}}
  - {see: "About {{unique2}}", in: "tag-{{unique}}"}
  - {click: Edit, in: "tag-{{unique}}"}
  - {field: Color, value: "#2266aa"}

- quote: A label can be renamed.

- id: c-5daafc
  text: A label can be renamed.
  expected: The Labels page lists the new name and no longer the old one.
  user: maya
  needs: c-4837dd
  steps:
  - click: Labels
  - click: New Label
  - {fill: Color, value: "#2266aa"}
  - {fill: Name, value: "old-{{unique}}"}
  - click: Save
  - see: old-{{unique}}
  - {click: Edit, in: "old-{{unique}}"}
  - {fill: Name, value: "new-{{unique2}}"}
  - click: Save
  - see: new-{{unique2}}
  - {see: "old-{{unique}}", not: true}

- quote: Deleting a label asks first, and then removes it from the list.

- id: c-ac1052
  text: Deleting a label asks first, and then removes it from the list.
  expected: A confirmation appears before removal; after confirming, the label is gone and the others remain.
  user: maya
  needs: c-4837dd
  steps:
  - click: Labels
  - click: New Label
  - {fill: Name, value: "Keep {{unique}}"}
  - {fill: Color, value: "#336699"}
  - click: Save
  - click: New Label
  - {fill: Name, value: "Drop {{unique2}}"}
  - {fill: Color, value: "#993366"}
  - click: Save
  - see: Drop {{unique2}}
  - {click: Delete, in: "Drop {{unique2}}"}
  - event: dialog
  - see: Deleting a label removes it from all issues. Continue?
  - click: Confirm
  - {see: "Drop {{unique2}}", not: true}
  - see: Keep {{unique}}

- quote: The Labels page lists each label with its description.

- id: c-3cde72
  text: The Labels page lists each label with its description.
  expected: bug, enhancement and question are listed, each with a description that fits it, such as 'Something is not working' for bug.
  class: content
  user: maya
  steps:
  - click: Labels
  - {see: Something is not working, in: bug}
  - click: New Label
  - {fill: Name, value: "a-{{unique}}"}
  - {fill: Color, value: "#2266aa"}
  - {fill: Description, value: "Meaning {{unique2}}"}
  - click: Save
  - {see: "Meaning {{unique2}}", in: "a-{{unique}}"}

# ---
- paragraph: 54cf8e6952490690
  controls:
    Close: link (ae3 860 * b05)
    Close Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 1ac)
    Create Issue: button in form (197 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 829)
    Create Milestone: button in form (197 12a cbe 12a *)
    Description: textbox in form (*)
    Due Date Clear: textbox in form (*)
    Edit: link (8b0 * 979 b05)
    Milestone: clickable in form (*)
    Milestones: link (4f3 10a f71 9e2 12a 345 * fb4 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    New Milestone: link (4f3 10a f71 9e2 12a 345 541 * 35f 02e e4f 378 312 63e)
    Target {{unique}}: link in listbox (595 * a87 f33 509)
    Title: textbox in form (*)
    Update Milestone: button in form (197 12a cbe 12a 5a8 *)

- quote: '"New Milestone" creates a milestone from a title, which is required, an optional due date and a description.'

- id: c-9a8198
  text: "'New Milestone' creates a milestone from a title, a due date and a description, and the Milestones page lists it with its progress."
  expected: The new milestone is among the open ones with the entered title, due date and description and 0% progress; the other milestones' progress agrees with their open and closed counts.
  user: maya
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Goal {{unique}}"}
  - {pickDate: Due Date Clear, in: Due Date (optional), value: "{{date+30}}"}
  - {fill: Description, in: Write, value: "Plan for {{unique2}}"}
  - click: Create Milestone
  - {see: "Goal {{unique}}", in: "Plan for {{unique2}}"}
  - {see: 0%, in: "Plan for {{unique2}}"}
  - {see: 0 Open, in: "Plan for {{unique2}}"}
  - {click: Edit, in: "Goal {{unique}}", peers: 6b2 * 979 b05, role: link}
  - {field: Due Date Clear, in: Due Date (optional), value: "{{date+30}}"}

- quote: A milestone can be edited.

- id: c-b7f8e4
  text: A milestone can be edited.
  expected: The Milestones page shows the changed title and description in place of the old ones.
  user: maya
  needs: c-9a8198
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Draft {{unique}}"}
  - {fill: Description, in: Write, value: "First plan {{unique}}"}
  - click: Create Milestone
  - {click: Edit, in: "Draft {{unique}}"}
  - {fill: Title, value: "Final {{unique2}}"}
  - {fill: Description, in: Write, value: "Second plan {{unique2}}"}
  - click: Update Milestone
  - see: Final {{unique2}}
  - see: Second plan {{unique2}}
  - {see: "Draft {{unique}}", not: true}
  - {see: "First plan {{unique}}", not: true}

- quote: Closing a milestone moves it to the closed milestones.

- id: c-c5e214
  text: Closing a milestone moves it to the closed milestones.
  expected: The milestone is absent from the open milestones and listed under Closed.
  user: maya
  needs: c-9a8198
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Done {{unique}}"}
  - {fill: Description, in: Write, value: "Plan {{unique2}}"}
  - click: Create Milestone
  - {click: Close, in: "Done {{unique}}"}
  - goto: /maya/orchard/milestones?state=open&q={{unique}}
  - {see: "Done {{unique}}", not: true}
  - goto: /maya/orchard/milestones?state=closed&q={{unique}}
  - see: Done {{unique}}

- quote: The Milestones page lists the open milestones with their progress.

- id: c-43325e
  text: The Milestones page lists the open milestones with progress that agrees with their open and closed issues.
  expected: Each open milestone shows its title and progress equal to its closed issues divided by all its issues (0% with none).
  class: content
  user: maya
  steps:
  - click: Milestones
  - goto: /maya/orchard/milestones?state=open&q=release
  - see: Spring release
  - see: Autumn release
  - {see: 50%, in: Spring release}
  - {see: 1 Open, in: Spring release}
  - {see: 1 Closed, in: Spring release}
  - {see: 0%, in: Autumn release}
  - {see: 0 Closed, in: Autumn release}

- id: c-7dc253
  text: A milestone's progress follows at once when one of its issues is closed.
  expected: The milestone shows 0 open, 1 closed and 100% after its only issue is closed.
  class: interaction
  source: rule live-figures
  user: maya
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Target {{unique}}"}
  - click: Create Milestone
  - goto: /maya/orchard/issues/new
  - {fill: Title, value: "Task {{unique2}}", peers: "* c04", role: textbox, within: form, via: placeholder}
  - {click: Milestone, in: Milestone}
  - click: Target {{unique}}
  - click: Create Issue
  - see: Target {{unique}}
  - click: Close Issue
  - goto: /maya/orchard/milestones?state=open&q={{unique}}
  - see: Target {{unique}}
  - see: 100%
  - see: 0 Open
  - see: 1 Closed

# ---
- paragraph: 86d47993449f0d68
  controls:
    Create Issue: button in form (73d 12a cbe 12a bc2 99e 964 964 964 707 ed9 eab 83a 3dd 313 cf2 8c8 44e aaa 484 6d6 9ab 775 a80 * 829 345 77b)
    New Issue: link (4f3 10a f71 345 541 * 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    Title: textbox in form via placeholder (* c04)

- quote: A user without write access can open an issue, but is offered neither "New Label" nor "New Milestone".

- id: c-bdefcc
  text: A user without write access can open an issue, but is offered neither 'New Label' nor 'New Milestone'.
  expected: theo's new issue is created; the Labels page has no 'New Label' and the Milestones page no 'New Milestone'.
  class: constraint
  user: theo
  steps:
  - click: New Issue
  - {fill: Title, value: "Report {{unique}}"}
  - click: Create Issue
  - see: Report {{unique}}
  - {url: /issues/new, not: true}
  - see: Report {{unique}}
  - control: {any: [Close Issue]}
  - goto: /maya/orchard/labels
  - {control: {any: [New Label]}, not: true}
  - url: /maya/orchard/labels
  - control: {any: [Sort]}
  - goto: /maya/orchard/milestones
  - {control: {any: [New Milestone]}, not: true}
  - control: {any: [Labels]}

- quote: A visitor who is not signed in can read an issue, and is asked to sign in to comment.

- id: c-8f6ddd
  text: A visitor who is not signed in can read an issue, and is asked to sign in to comment.
  expected: The issue's title and description are readable, with a sign-in prompt in place of a comment form.
  class: constraint
  user: nobody
  steps:
  - goto: /maya/orchard/issues/3
  - see: Which frost dates are used?
  - {control: {any: [Leave a comment]}, not: true}
  - see: The manual does not say.
  - see: to join this conversation

# ---
- paragraph: none
  controls:
    Create Milestone: button in form (197 12a cbe 12a *)
    Description: textbox in form (*)
    Due Date Clear: textbox in form (*)
    Milestones: link (4f3 10a f71 9e2 12a 345 * fb4 35f 02e bea a87 8b5 9ef d00 e4f 378 312 63e)
    New Milestone: link (4f3 10a f71 9e2 12a 345 541 * 35f 02e e4f 378 312 63e)
    Title: textbox in form (*)

- id: p-c03c95
  text: In the "Create Milestone" form, "Due Date Clear" cannot be a date that has already passed.
  class: constraint
  source: probe date-direction
  verdict: fail
  observed: A date in the past was accepted.
  page: 482c0e6f758c5dbc 544e5c86807a6401
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Sample {{unique}}"}
  - {pickDate: Due Date Clear, in: Due Date (optional), value: "{{freeDate-3107}}"}
  - {fill: Description, in: Write, value: "Sample text {{unique2}}, written to see that this form takes an entry."}
  - click: Create Milestone
  - {see: "{{unique}}", not: true}
  control:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Sample {{unique}}"}
  - {pickDate: Due Date Clear, in: Due Date (optional), value: "{{freeDate}}"}
  - {fill: Description, in: Write, value: "Sample text {{unique2}}, written to see that this form takes an entry."}
  - click: Create Milestone
  - see: "{{unique}}"

- id: p-90f263
  text: The "Create Milestone" form cannot be submitted when "Title" is empty or only spaces.
  class: constraint
  source: probe required
  verdict: fail
  observed: It was accepted with only spaces.
  page: 364af7014babccbc a971f4f45b66051c
  steps:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "   "}
  - {pickDate: Due Date Clear, in: Due Date (optional), value: "{{freeDate}}"}
  - {fill: Description, in: Write, value: "Sample text {{unique2}}, written to see that this form takes an entry."}
  - click: Create Milestone
  - {see: "{{unique2}}", not: true}
  control:
  - click: Milestones
  - click: New Milestone
  - {fill: Title, value: "Sample {{unique}}"}
  - {pickDate: Due Date Clear, in: Due Date (optional), value: "{{freeDate}}"}
  - {fill: Description, in: Write, value: "Sample text {{unique2}}, written to see that this form takes an entry."}
  - click: Create Milestone
  - see: "{{unique2}}"
