<?xml version="1.0" encoding="UTF-8"?>
<!-- The id, the home page and both licences wait for the owner to choose a domain and a licence. -->
<component type="desktop-application">
  <id>org.example.tic_tac_toe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Play a friend or the computer, and learn from a coach</summary>
  <description>
    <p>
      Noughts and crosses on boards from 3×3 to 6×6, against a friend or five levels of computer, of
      which the last plays perfectly.
    </p>
    <p>
      Hints give their reason and draw it on the board, and a review shows where each round was won
      or lost. Matches and records are saved as you play.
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
