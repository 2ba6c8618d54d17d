import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * A Hangman player that tries common letters first, and then the rest of the alphabet.
 * Java has no JSON reader, so it searches the line, in which there are no spaces between values.
 */
public class Bot {
  static final String COMMON = "EAIONRTSLU";

  /** The letters of the list called `key`, run together. */
  static String letters(String view, String key) {
    int start = view.indexOf('[', view.indexOf("\"" + key + "\":["));
    return view.substring(start + 1, view.indexOf(']', start)).replaceAll("[\",]", "");
  }

  static String choose(String view) {
    if (view.contains("\"stage\":\"setting\"")) return "{\"type\":\"set\",\"word\":null}";
    String alphabet = letters(view, "alphabet");
    String tried = letters(view, "hits") + letters(view, "misses");
    for (char letter : (COMMON + alphabet).toCharArray()) {
      if (alphabet.indexOf(letter) >= 0 && tried.indexOf(letter) < 0) {
        // The letter is escaped, so that the output's encoding does not matter.
        return String.format("{\"type\":\"guess\",\"letter\":\"\\u%04x\"}", (int) letter);
      }
    }
    return "null";
  }

  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    // The loop ends after one turn, unless the bot is run with --persistent.
    for (String view; (view = input.readLine()) != null; ) System.out.println(choose(view));
  }
}
