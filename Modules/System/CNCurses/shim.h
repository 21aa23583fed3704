#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <wchar.h>

// Swift sees neither macros nor, in Swift 6, mutable globals.
extern int wcwidth(wchar_t);
static inline int shim_width(unsigned int character) { return wcwidth((wchar_t)character); }
static inline int shim_colors(void) { return has_colors() ? COLORS : 0; }
static inline int shim_open(void) { return newterm(NULL, stdout, stdin) && tigetstr("cup") && keypad(stdscr, TRUE) == OK && nodelay(stdscr, TRUE) == OK; }
static inline int shim_rows(void) { return getmaxy(stdscr); }
static inline int shim_columns(void) { return getmaxx(stdscr); }
static inline void shim_background(short pair) { bkgd(COLOR_PAIR(pair)); }
static inline void shim_style(short pair, int bold, int reverse) {
  attr_set((bold ? A_BOLD : 0) | (reverse ? A_REVERSE : 0), pair, NULL);
}
