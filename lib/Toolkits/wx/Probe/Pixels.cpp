// GTK lays out and paints on a clock of its own, so a step's pixels are drawn after the next frame.
// They go into an image, because on the screen other windows may be in the way.
#include "Probe/Core/Pixels.h"
#include "Probe/Core/Text.h"
#include "Probe/Core/VirtualTables.h"
#include "Protocol/Properties.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/toplevel.h>

#include <gtk/gtk.h>

#include <memory>

namespace guimut::probe {

void disableAnimations() {
  if (GtkSettings *settings = gtk_settings_get_default())
    g_object_set(settings, "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, nullptr);
}

bool paintsWithProgramCode(wxWindow *window, ReadLevel level) {
  if (level == ReadLevel::Painting || !window->m_wxwindow)
    return false;
  size_t cookie = 0;
  for (auto *entry = window->GetFirstDynamicEntry(cookie); entry;
       entry = window->GetNextDynamicEntry(cookie))
    if (entry->m_eventType == wxEVT_PAINT || entry->m_eventType == wxEVT_ERASE_BACKGROUND)
      return true;
  return !belongsToWx(window) || !belongsToWx(window->GetEventHandler());
}

bool WxWidgetReader::awaitFrame(std::function<void()> painted) {
  afterFrame = std::move(painted);
  awaitedClocks.clear();
  void (*frameEnded)(GdkFrameClock *, WxWidgetReader *) = [](GdkFrameClock *clock,
                                                             WxWidgetReader *reader) {
    if (std::erase(reader->awaitedClocks, clock) == 0 || !reader->awaitedClocks.empty())
      return;
    reader->frameIsFresh = true;
    std::exchange(reader->afterFrame, nullptr)();
    reader->frameIsFresh = false;
  };
  for (wxWindow *window : wxTopLevelWindows) {
    GtkWidget *widget = window->GetHandle();
    GdkFrameClock *clock =
        widget && gtk_widget_get_mapped(widget) ? gtk_widget_get_frame_clock(widget) : nullptr;
    if (!clock || window == closingWindow)
      continue;
    if (!g_signal_handler_find(clock, G_SIGNAL_MATCH_DATA, 0, 0, nullptr, nullptr, this))
      g_signal_connect(clock, "after-paint", G_CALLBACK(frameEnded), this);
    awaitedClocks.push_back(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  }
  return !awaitedClocks.empty();
}

using EntriesByHandle = std::unordered_map<const void *, Widget *>;

static void hashWindowTree(wxWindow *window, wxRect clip, ReadLevel level, Canvas &canvas,
                           const EntriesByHandle &entries) {
  GtkWidget *widget = window->GetHandle();
  wxRect place(0, 0, gtk_widget_get_allocated_width(widget),
               gtk_widget_get_allocated_height(widget));
  if (!entries.contains(window) || !gtk_widget_get_mapped(widget) ||
      !gtk_widget_translate_coordinates(widget, gtk_widget_get_toplevel(widget), 0, 0, &place.x,
                                        &place.y))
    return;
  clip.Intersect(place);
  for (auto node = window->GetChildren().GetLast(); node; node = node->GetPrevious())
    if (wxWindow *child = node->GetData(); child->GetHandle() && !child->IsTopLevel())
      hashWindowTree(child, clip, level, canvas, entries);

  const Area area{clip.x, clip.y, clip.width, clip.height};
  // These pixels depend on the pointer, and on when the window became active.
  const bool dependsOnTiming =
      hasFocusInWindow(window) ||
      gtk_widget_get_state_flags(widget) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_BACKDROP);
  if (level == ReadLevel::Painting)
    entries.at(window)->paint = canvas.hash(area);
  if (!dependsOnTiming && !entries.at(window)->properties.showsSecret() &&
      !paintsWithProgramCode(window, level))
    entries.at(window)->pixelProperties.word(property::pixels, hexadecimal(canvas.hash(area)));
  canvas.erase(area);
}

static void drawWindow(GtkWidget *top, cairo_surface_t *image) {
  cairo_t *context = cairo_create(image);
  gtk_render_background(gtk_widget_get_style_context(top), context, 0, 0,
                        gtk_widget_get_allocated_width(top), gtk_widget_get_allocated_height(top));
  if (GtkWidget *content = gtk_bin_get_child(GTK_BIN(top)))
    gtk_container_propagate_draw(GTK_CONTAINER(top), content, context);
  cairo_destroy(context);
  cairo_surface_flush(image);
}

/// What paints the widget within a top-level window, if anything does: menus have their own.
static const wxWindow *painterOf(const Widget &entry) {
  if (!entry.isItem)
    return static_cast<wxWindow *>(entry.handle);
  if (entry.className == "wxMenu")
    return static_cast<wxMenuBar *>(entry.owner);
  return entry.className == "wxMenuItem" ? nullptr : static_cast<wxWindow *>(entry.owner);
}

static void coverSecrets(const Snapshot &snapshot, GtkWidget *top, Canvas &canvas) {
  for (const Widget &entry : snapshot) {
    const wxWindow *window = entry.properties.showsSecret() ? painterOf(entry) : nullptr;
    GtkWidget *widget = window ? window->GetHandle() : nullptr;
    if (!widget || !gtk_widget_get_mapped(widget) || gtk_widget_get_toplevel(widget) != top)
      continue;
    // A label may paint beyond the room that it was given.
    GtkAllocation room, painted;
    gtk_widget_get_allocation(widget, &room);
    gtk_widget_get_clip(widget, &painted);
    Area area{0, 0, painted.width, painted.height};
    gtk_widget_translate_coordinates(widget, top, painted.x - room.x, painted.y - room.y, &area.x,
                                     &area.y);
    canvas.cover(area);
  }
}

void WxWidgetReader::readPixels(Snapshot &snapshot, ReadLevel level) {
  if (!frameIsFresh)
    return;
  EntriesByHandle entries;
  for (Widget &entry : snapshot)
    if (!entry.isItem)
      entries.emplace(entry.handle, &entry);
  for (wxWindow *window : wxTopLevelWindows) {
    GtkWidget *top = window->GetHandle();
    if (!entries.contains(window) || !GTK_IS_WINDOW(top) || !gtk_widget_get_mapped(top) ||
        GTK_IS_FILE_CHOOSER(top))
      continue;
    const wxSize size(gtk_widget_get_allocated_width(top), gtk_widget_get_allocated_height(top));
    if (!Canvas::canHold(size.x, size.y))
      continue;
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> image(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y), cairo_surface_destroy);
    renderingLevel = &level;
    drawWindow(top, image.get());
    renderingLevel = nullptr;
    Canvas canvas{cairo_image_surface_get_data(image.get()), size.x, size.y,
                  cairo_image_surface_get_stride(image.get())};
    coverSecrets(snapshot, top, canvas);
    keepPicture(canvas, entries.at(window)->pixelProperties);
    hashWindowTree(window, wxRect(size), level, canvas, entries);
  }
}

} // namespace guimut::probe
