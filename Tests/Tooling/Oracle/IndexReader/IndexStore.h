// The few functions of the toolchain's libIndexStore that main.swift calls. Not every toolchain ships their header.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void *Handle;
typedef struct { const char *data; size_t length; } Text;

Handle indexstore_store_create(const char *path, Handle *error);
bool indexstore_store_units_apply_f(Handle store, unsigned sorted, void *context, bool (*visit)(void *, Text));

Handle indexstore_unit_reader_create(Handle store, const char *name, Handle *error);
Text indexstore_unit_reader_get_main_file(Handle unit);
Text indexstore_unit_reader_get_module_name(Handle unit);
bool indexstore_unit_reader_dependencies_apply_f(Handle unit, void *context, bool (*visit)(void *, Handle));
int indexstore_unit_dependency_get_kind(Handle dependency);
Text indexstore_unit_dependency_get_name(Handle dependency);

Handle indexstore_record_reader_create(Handle store, const char *name, Handle *error);
bool indexstore_record_reader_occurrences_apply_f(Handle record, void *context, bool (*visit)(void *, Handle));
Handle indexstore_occurrence_get_symbol(Handle occurrence);
uint64_t indexstore_occurrence_get_roles(Handle occurrence);
void indexstore_occurrence_get_line_col(Handle occurrence, unsigned *line, unsigned *column);
bool indexstore_occurrence_relations_apply_f(Handle occurrence, void *context, bool (*visit)(void *, Handle));
uint64_t indexstore_symbol_relation_get_roles(Handle relation);
Handle indexstore_symbol_relation_get_symbol(Handle relation);

int indexstore_symbol_get_kind(Handle symbol);
Text indexstore_symbol_get_name(Handle symbol);
Text indexstore_symbol_get_usr(Handle symbol);
