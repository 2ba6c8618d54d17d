import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hunter that explores from quiet rooms, backs away from hazards, and shoots when the wumpus is next door.
 * Java has no JSON reader, so it searches the line, in which there are no spaces between values.
 */
public class Bot {
  static final String SEAT = System.getenv().getOrDefault("LANTERN_SEAT", "player1");

  /** The group of the first match of `pattern`, in which ' stands for ", or null. */
  static String find(String text, String pattern) {
    Matcher matcher = Pattern.compile(pattern.replace('\'', '"')).matcher(text);
    return matcher.find() ? matcher.group(1) : null;
  }

  /** The room's warnings, such as ["pit"] or null, or Java's null if nobody has been there. */
  static String warningsIn(String view, String room) {
    return find(view, "\\{'room':" + room + ",'warnings':(null|\\[.*?\\])");
  }

  static String choose(String view) {
    String me = find(view, "'hunters':\\[.*?\\{'seat':'" + SEAT + "'(.*?)\\}");
    List<String> tunnels = Arrays.asList(find(me, "'tunnels':\\[(.*?)\\]").split(","));
    int round = Integer.parseInt(find(view, "'round':(\\d+)"));
    int arrows = Integer.parseInt(find(view, "'arrows':(\\d+)"));
    String warnings = String.valueOf(warningsIn(view, find(me, "'room':(\\d+)")));
    boolean smells = warnings.contains("quarry");
    boolean wantsNew = smells || !warnings.contains("\"");
    List<String> rooms = new ArrayList<>();
    for (String room : tunnels) if ((warningsIn(view, room) == null) == wantsNew) rooms.add(room);
    // Every fifth round it takes any tunnel, which gets it out of most dead ends.
    if (rooms.isEmpty() || round % 5 == 0) rooms = tunnels;
    String room = rooms.get(round % rooms.size());
    if (smells && arrows > 0) return "{\"type\":\"shoot\",\"path\":[" + room + "]}";
    return "{\"type\":\"move\",\"room\":" + room + "}";
  }

  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    // The loop ends after one turn, unless the bot is run with --persistent.
    for (String view; (view = input.readLine()) != null; ) System.out.println(choose(view));
  }
}
