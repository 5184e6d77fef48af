<?xml version="1.0" encoding="UTF-8"?>
<!-- The id, the home page and both licences wait for the owner to choose a domain and a licence. -->
<component type="desktop-application">
  <id>org.example.tic_tac_toe</id>
  <name>@NAME@</name>
  <summary>Play a friend or the computer, and learn from a coach</summary>
  <description>
    <p>
      Four games of noughts and crosses: Classic, on boards from 3×3 to 6×6; Vanishing, where you
      keep only your last three marks; Ultimate, with nine boards in one; and Five in a row, on
      15×15. Play a friend, or earn stars against five levels of computer.
    </p>
    <p>
      Hints give their reason and draw it on the board, and a review shows what each slip leads to.
      Seven short lessons, endless puzzles and your own misses give you practice. Matches, records and
      progress are saved as you play.
    </p>
  </description>
  <launchable type="desktop-id">tic-tac-toe.desktop</launchable>
  <provides>
    <binary>tic-tac-toe</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
