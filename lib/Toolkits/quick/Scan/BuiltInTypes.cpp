// The types of Qt Quick and its modules, from Qt 5.15 to 6.12.
#include "Scan/Vocabulary.h"
#include "Toolkits/quick/Scan/Types.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {
namespace type_table {

struct Row {
  Kind kind;
  llvm::StringLiteral names;
};

constexpr Row rows[] = {
    {Kind::Window, "Window ApplicationWindow"},
    {Kind::Popup, "Popup Dialog Drawer ToolTip"},
    {Kind::Menu, "Menu"},
    {Kind::Action, "Action"},
    {Kind::StandardDialog, "FileDialog FolderDialog ColorDialog FontDialog MessageDialog"},
    {Kind::Item,
     "Item Rectangle FocusScope Text TextEdit TextInput Image AnimatedImage BorderImage "
     "AnimatedSprite "
     "SpriteSequence Canvas Shape VectorImage Flickable Flipable Loader Repeater Row Column Grid "
     "Flow "
     "ListView GridView PathView TableView TreeView MouseArea DropArea PinchArea "
     "MultiPointTouchArea "
     "ShaderEffect ShaderEffectSource MultiEffect RectangularShadow WindowContainer "
     "RowLayout ColumnLayout GridLayout StackLayout FlexboxLayout LayoutItemProxy "
     "AbstractButton Button RoundButton DelayButton ToolButton TabButton RadioButton CheckBox "
     "Switch "
     "ItemDelegate CheckDelegate RadioDelegate SwitchDelegate SwipeDelegate TreeViewDelegate "
     "TableViewDelegate MenuBar MenuBarItem MenuItem MenuSeparator ToolSeparator ToolBar TabBar "
     "DialogButtonBox Control Container Pane Frame GroupBox Page Label TextField TextArea "
     "SearchField "
     "ComboBox SpinBox DoubleSpinBox Slider RangeSlider Dial Tumbler ProgressBar BusyIndicator "
     "PageIndicator ScrollBar ScrollIndicator ScrollView SplitView StackView SwipeView "
     "HorizontalHeaderView VerticalHeaderView MonthGrid DayOfWeekRow WeekNumberColumn "
     "IconLabel IconImage ColorImage MnemonicLabel PlaceholderText "
     "DropShadow InnerShadow Glow RectangularGlow OpacityMask ColorOverlay Colorize Desaturate "
     "FastBlur GaussianBlur LinearGradient RadialGradient ConicalGradient "
     "Video VideoOutput Map WebView WebEngineView ChartView GraphsView View3D"},
    {Kind::Other,
     "QtObject Component Connections Binding Timer Shortcut Instantiator Settings LoggingCategory "
     "State StateGroup Transition Behavior PropertyChanges AnchorChanges ParentChange "
     "StateChangeScript PropertyAction ScriptAction *Animation *Animator *Model *Element *Handler "
     "*Validator *Metrics *Group *Palette FontLoader Gradient GradientStop Rotation Scale "
     "Translate "
     "Matrix4x4 Path* ShapePath DelegateChooser DelegateChoice Package WorkerScript Sprite "
     "TouchPoint "
     "SelectionRectangle SystemTrayIcon TableModelColumn TestCase SignalSpy MediaPlayer "
     "SoundEffect "
     "AudioOutput *Series *Axis"},
};

/// Endings that Qt's own types do not have, and the type that each is like.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> endings[] = {
    {"Heading", "Label"},
    {"Icon", "Image"},
    {"Avatar", "Image"},
    {"ListItem", "ItemDelegate"},
    {"Delegate", "ItemDelegate"},
    {"Field", "TextField"},
    {"Separator", "Rectangle"},
    {"Layout", "GridLayout"},
    {"Card", "Pane"},
    {"Message", "Pane"},
    {"Header", "Pane"},
    {"Bar", "Pane"},
    {"Panel", "Pane"},
    {"Chip", "Button"},
    {"View", "Control"}};

} // namespace type_table

bool Type::is(llvm::StringRef names) const { return isListed(base, names); }

Type builtInType(llvm::StringRef name) {
  for (const type_table::Row &row : type_table::rows)
    if (isListed(name, row.names))
      return {row.kind, name.str()};
  return {};
}

Type likelyType(llvm::StringRef name) {
  for (llvm::StringRef ending = name; !ending.empty(); ending = ending.drop_front()) {
    if (!llvm::isUpper(ending.front()))
      continue;
    Type type = builtInType(ending);
    for (const auto &[other, like] : type_table::endings)
      if (ending == other)
        type = builtInType(like);
    if (type.kind != Kind::Unknown) {
      type.isDerived = true;
      type.hasVisible = type.kind == Kind::Action;
      return type;
    }
  }
  return {};
}

} // namespace guimut::quick
