// What the scanner knows of a library by name: its classes, its functions and its files. Each
// toolkit fills in a Vocabulary, and the standard library has one too. A question about a name is
// put to all of them, since a project may use several toolkits. A function that no vocabulary lists
// is taken to do anything.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Names between spaces. A `*` at the start or the end of one stands for any letters.
using NameList = llvm::StringLiteral;

bool isListed(llvm::StringRef name, llvm::StringRef list);

/// What objects of a toolkit class, and of those below it, are to guimut.
enum class ClassKind {
  Other,
  Widget,
  Item,
  Window,
  /// A window whose size and contents the toolkit or the desktop decides.
  StandardDialog,
  /// A window of the toolkit's that is neither laid out nor a top-level one.
  Popup,
};

struct KnownClass {
  llvm::StringLiteral name;
  ClassKind kind;
};

/// Methods of a toolkit class, or of the toolkit's classes below it, that place something.
struct PlacingMethods {
  enum Takes {
    /// The last argument that is a widget or item; with none, the method makes what it returns.
    Last,
    Every,
    Result,
    /// Unless it is given a widget or item, it makes one that has no place among siblings.
    ResultAlone,
    /// A list of items, which is its last argument.
    List,
    /// As Last, for a fixed spot such as a corner. The widget can be removed from there, and its
    /// creation stands for it otherwise.
    Fitted,
    /// The one item that the object holds, as a button holds its menu. That too can be removed.
    Held,
  };

  llvm::StringLiteral owner;
  NameList methods;
  Takes takes = Last;
};

/// Calls that get no mutant for a reason of their own. Scan/Ast/PassedOver.h has the general rules.
struct PassedOverCalls {
  /// Stands among the names for constructing an object of the class.
  static constexpr llvm::StringLiteral construction = "new";

  /// The classes of the object, with those below them. Empty for any object, and for none.
  NameList owners;
  NameList functions;
  /// Empty if the call adds nothing that a user sees or operates, and so is no site.
  llvm::StringLiteral reason = "";
};

/// Why a call gets no mutant, where toolkits agree.
namespace reason {
inline constexpr llvm::StringLiteral separator = "a separator, which nobody operates";
inline constexpr llvm::StringLiteral content = "content such as an entry, a row or a text, which "
                                               "is no widget";
inline constexpr llvm::StringLiteral standardDialog = "the toolkit decides its size and contents";
inline constexpr llvm::StringLiteral popup = "a pop-up, which has no place among widgets";
inline constexpr llvm::StringLiteral desktop =
    "the desktop shows it, outside the program's windows";
inline constexpr llvm::StringLiteral innerButtons = "the toolkit makes these controls, and hands "
                                                    "out none of them";
inline constexpr llvm::StringLiteral innerPart = "a part that its owner cannot do without";
inline constexpr llvm::StringLiteral moved = "moves a widget, whose creation has the mutants";
inline constexpr llvm::StringLiteral deferred = "a call that is put off, and listens to no event";
inline constexpr llvm::StringLiteral otherListener = "guimut cannot hook this kind of listener";
} // namespace reason

/// A part of a toolkit object's state. Parts that act on each other, as a range and a value do,
/// are one.
enum class StatePart {
  None,
  /// For what follows from much else, as a widget's size does.
  Any,
  Content,
  Text,
  Hint,
  Mode,
  Look,
  Enabled,
  Visible,
  Checked,
  Focus,
  Status,
};

/// What methods of a toolkit class, or of the toolkit's classes below it, read and change.
struct KnownMethods {
  enum Does {
    Reads,
    /// Given the same values again, it changes nothing, emits nothing and sends no event.
    Sets,
    /// The same, unless the text is empty.
    SetsText,
  };

  llvm::StringLiteral owner;
  NameList methods;
  Does does = Reads;
  StatePart part = StatePart::None;
  /// The signals, events and event handlers through which it tells of a change.
  llvm::StringLiteral notifies = "";
  /// The virtual methods that it calls even where nothing changes.
  llvm::StringLiteral calls = "";
};

struct Vocabulary {
  // Widgets.

  /// The name of each class of the toolkit is this, then a capital letter.
  llvm::StringLiteral classPrefix = "";
  /// A class that the toolkit always declares, and that no project has a reason to imitate. The
  /// namespace that has it, which is mostly the global one, is the toolkit's.
  llvm::StringLiteral namespaceMark = "";
  llvm::ArrayRef<KnownClass> classes = {};
  /// The first row that fits is taken.
  llvm::ArrayRef<PlacingMethods> placingMethods = {};
  /// The first row that fits is taken.
  llvm::ArrayRef<PassedOverCalls> passedOver = {};
  /// Constants with which a placing method adds a separator.
  NameList separators = "";
  /// Constants that stand for no text or no id, and so are no name for an item.
  NameList blanks = "";
  /// The classes that a constructor takes its parent as, and the aliases that it takes its id as.
  NameList parentClasses = "";
  NameList idTypes = "";
  /// Value classes whose default serves as an argument when a second widget is constructed.
  NameList harmlessDefaults = "";

  // How pointers and values are passed on.

  /// Functions that give back their one argument, as it is or as another type.
  NameList forwarders = "";
  NameList casts = "";
  NameList smartPointers = "";
  /// Methods that give a smart pointer's plain pointer, and functions that do.
  NameList pointerMethods = "";
  NameList pointerFunctions = "";
  /// Not const, but harmless to call once more.
  NameList readOnlyFunctions = "";

  // What a listener's calls do. Scan/Ast/Repeatable.h says what this is for.

  /// The first row that fits is taken.
  llvm::ArrayRef<KnownMethods> knownMethods = {};
  /// No object derives twice from one of these, so two below it are distinct unless one's class
  /// derives from the other's.
  NameList rootClasses = "";
  /// Classes below which nothing tells one object from another.
  NameList eventClasses = "";
  /// Virtual methods whose override is a listener.
  NameList eventHandlers = "";
  /// Methods that a macro of the toolkit declares in every class.
  NameList macroMethods = "";
  /// Words that may stand before a call, and so are no return type of a declaration.
  NameList wordsBeforeCalls = "";
  /// Classes whose methods touch nothing but the object and their arguments.
  NameList valueClasses = "";
  NameList iterators = "";
  /// Value classes whose operator[] makes the element that it is asked for.
  NameList maps = "";
  /// Methods of a value class that leave the object as it is, although they are not const.
  NameList accessors = "";
  /// Methods of a value class that empty it.
  NameList clearingMethods = "";
  /// These touch nothing but their arguments.
  NameList pureFunctions = "";
  NameList pureStaticMethods = "";
  /// These take any reference, only to read it.
  NameList formatters = "";
  /// These give a text that is not empty for one that is not.
  NameList textConversions = "";
  /// Known methods that give equal texts for equal arguments.
  NameList translators = "";

  // What tests do.

  /// Methods of the toolkit's other classes than widgets whose values are worth a check.
  NameList testGetters = "";
  /// Classes and macros with which a test starts an application that can have windows.
  NameList applicationStarters = "";
  /// Widget classes of which a test can have a plain variable, each with a header of its name.
  NameList plainWidgets = "";
  /// A class of texts, and what follows an object of it to give its UTF-8.
  llvm::StringLiteral textClass = "", toUtf8 = "";
  /// Functions that find a widget by its name, click one, and trigger an action.
  NameList lookups = "", clicks = "", triggers = "";

  // Files, as far as their text tells.

  /// Big headers that are worth precompiling, of which each includes the next.
  llvm::StringLiteral bigHeaders = "";
  /// Headers that have no extension, and so could be taken for folders.
  NameList bareHeaders = "";
  /// A file that includes one of these is a test.
  NameList testHeaders = "";
  /// Files that the build generates, and those of them for which an empty file parses alike.
  NameList generatedSources = "";
  NameList optionalIncludes = "";
  /// The classes that are generated from markup, whose fields are a form's widgets.
  NameList formClasses = "";
  /// Generated functions whose bodies the toolkit's matchers read.
  NameList formFunctions = "";
  /// A regular expression for the start of a call that reads like a site.
  llvm::StringLiteral siteCallPattern = "";
};

/// That of the standard library, then each toolkit's.
llvm::ArrayRef<const Vocabulary *> vocabularies();

/// Whether that list of any vocabulary has the name.
bool isListed(llvm::StringRef name, NameList Vocabulary::*list);

/// Other for a class that no vocabulary names itself.
ClassKind kindOfClassNamed(llvm::StringRef name);

} // namespace guimut
