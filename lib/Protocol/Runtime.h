// All that guimut exchanges with the runtime, which is the code that it compiles into the user's
// program. guimut sets variables; the runtime answers in files, and leaves marks on widgets
// for the probe. This header only names these things: lib/Runtime writes them, and guimut reads
// them. It travels with every mutant tree and patch, so it is C++11 and includes nothing. A tree
// may outlive the guimut that wrote it, so a change to the log needs a new logVersion.
#ifndef GUIMUT_PROTOCOL_RUNTIME_H
#define GUIMUT_PROTOCOL_RUNTIME_H

/// The symbol under which a library of effects exports its findEffect. It is a macro because the
/// definition needs it as a literal.
#define GUIMUT_EFFECT_LIBRARY_ENTRY "guimutFindEffect"

namespace guimut {
namespace runtime {

/// The ids of the mutants that are switched on in a schemata build, between idSeparator.
constexpr const char *mutantVariable = "GUIMUT_MUTANT";
constexpr char idSeparator = ',';
/// An id is an acronym, perhaps a variant, this character and the site's key. A key never holds it.
constexpr char keySeparator = '-';
constexpr int longestId = 31;
/// The original logs a site's key and this as `reached` when the call there changes something.
constexpr char changeMark = '+';

/// If this is not empty, no mutant is on, and each site of a schemata build logs its coverage.
constexpr const char *coverageVariable = "GUIMUT_COVERAGE";

/// The folder that holds a library of effects for each version of each toolkit, named
/// effectLibraryPrefix, "qt5" or the like, and effectLibrarySuffix.
constexpr const char *effectsVariable = "GUIMUT_EFFECTS";
constexpr const char *effectLibraryPrefix = "libguimut-effects-";
constexpr const char *effectLibrarySuffix = ".so";

/// The folder in which each process makes two files, named by its process id and these extensions.
constexpr const char *logVariable = "GUIMUT_LOG";
constexpr const char *logExtension = ".log";
constexpr const char *runningMarkExtension = ".running";

/// A line of the log is a fact, a subject and perhaps a reason, between fieldSeparator. The first
/// line has logHeader and logVersion in place of a fact and a subject.
constexpr char fieldSeparator = ' ';
constexpr const char *logHeader = "guimut-log";
constexpr const char *logVersion = "1";

/// The subject of a fact is a mutant's id. `reached` may have a site's key instead.
namespace fact {
/// The site ran. With an id, that mutant was switched on.
constexpr const char *reached = "reached";
/// A test can see a change already, but the effect may yet be refused.
constexpr const char *begun = "begun";
/// The effect holds: it has checked its own result.
constexpr const char *applied = "applied";
/// The effect cannot hold here, for the reason given. It may still apply on another pass.
constexpr const char *refused = "refused";
/// The change was put to the test: the event fired, or the widget would have been seen.
constexpr const char *exercised = "exercised";
/// guimut's own side failed, for the reason given, so the run says nothing of the mutant.
constexpr const char *failed = "failed";
} // namespace fact

/// What a test does with the object of a site, on the original. The subject is the site's key.
/// Three of the facts above are logged so too: `applied` once the site's object is being followed,
/// `refused` if it cannot be, and `exercised` when its event fires or its widget is on screen.
/// In wx that is when its window is, since the effects act then, even on a page that is behind.
namespace coverage {
/// The widget is, at some time, a window that shows or has a parent; or a part of a window.
constexpr const char *window = "window";
constexpr const char *child = "child";
/// The object is a menu, a menu entry, an action or a tool.
constexpr const char *item = "item";
/// Hiding it would change the state, as when it would be on screen if its window were.
constexpr const char *unhidden = "unhidden";
/// It got a click or a key, or was triggered; it was found by its name; its state was asked for.
constexpr const char *input = "input";
constexpr const char *lookedUp = "looked-up";
constexpr const char *read = "read";
// These have another site's key in place of a reason.
/// The two sites have an object in common.
constexpr const char *same = "same";
/// The other site's object is the nearest one around this site's.
constexpr const char *inside = "inside";
/// The other site's object is one of the mostBeside that precede this site's in their parent.
constexpr const char *beside = "beside";
constexpr int mostBeside = 4;
} // namespace coverage

/// The symbol of a TouchHook in the probe's loader, which sees a test look up and read widgets.
constexpr const char *touchHookSymbol = "guimutTouchHook";
struct TouchHook {
  /// Set by the runtime while it records coverage. `fact` is one of those above.
  void (*touched)(void *object, const char *fact);
  /// Lets all copies of the runtime in a process share one recorder.
  void *recorder;
};

/// The file of running marks has lines of one width, which counts the newline. A line is blank, or
/// starts with the id of a mutant whose effect is running.
constexpr int runningMarkWidth = longestId + 1;
constexpr int runningMarkLines = 128;

/// Starts the name of each property that an effect sets on an object. The probe records none.
constexpr const char *markPrefix = "guimut.";
/// Marks an object that an effect made for its own use, which the probe leaves out with all below
/// it. Where a toolkit's objects have no properties, it is the object's name.
constexpr const char *scaffoldingMark = "guimut.scaffolding";
/// Marks an object that a mutant has changed, and holds the mutant's id.
constexpr const char *mutatedMark = "guimut.mutated";

} // namespace runtime
} // namespace guimut

#endif
