# Run `make help` for the verbs. Variables: ONLY=Module narrows `make test`; REPO=path gives `make bench` a repository.
PACKAGES := git pkg-config libyaml-dev libsqlite3-dev libcurl4-openssl-dev libssl-dev libmicrohttpd-dev libncurses-dev
LINTEL := .build/debug/lintel
SWIFT_FILES := Package.swift App Modules Tooling Tests
INSTALL := Tooling/Scripts/install-packages
AST_GREP := .build/ast-grep/bin
PREFIX ?= /usr/local

.PHONY: run test check lint format sync docs bench install packages help
.NOTPARALLEL:

run: packages ## Build, check the architecture and start the app
	swift build
	$(LINTEL) check
	.build/debug/bankapp $(ARGS)

ifdef ONLY
test: packages
	LINTEL_ONLY=$(ONLY) swift test
else
test: packages lint ## Lint, check the architecture and run every test
	swift build --build-tests
	$(LINTEL) check --strict
	Tooling/Scripts/prove-scaffold
	swift test --skip-build
endif

check: packages ## Build lintel alone and check the architecture
	LINTEL_ONLY=lintel swift build --product lintel
	$(LINTEL) check --strict $(ARGS)

lint: ## Lint every Swift file
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format: ## Format every Swift file
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

sync: packages ## Write the generated files again, even if Package.swift is broken
	@if LINTEL_ONLY=lintel swift build --product lintel; then $(LINTEL) sync; else \
	  echo "Building lintel without Package.swift." >&2; \
	  Tooling/Scripts/bootstrap-lintel .build/bootstrap/lintel && .build/bootstrap/lintel sync; fi

docs: packages ## Write the rule reference and the JSON Schema again
	LINTEL_ONLY=lintel swift build --product lintel
	$(LINTEL) rules --format markdown --root docs > docs/rules.md
	$(LINTEL) schema > docs/modules.schema.json

install: packages ## Build a release lintel and put it in PREFIX/bin
	LINTEL_ONLY=lintel swift build -c release --product lintel --static-swift-stdlib
	install -d "$(PREFIX)/bin"
	install .build/release/lintel "$(PREFIX)/bin/lintel"

bench: packages $(AST_GREP)/ast-grep ## Time lintel beside ripgrep and ast-grep
	@$(INSTALL) ripgrep
	LINTEL_ONLY=lintel,lintel-bench swift build -c release --static-swift-stdlib
	PATH="$(CURDIR)/$(AST_GREP):$$PATH" .build/release/lintel-bench .build/release/lintel $(if $(REPO),"$(REPO)")

$(AST_GREP)/ast-grep:
	@$(INSTALL) python3-venv
	python3 -m venv .build/ast-grep
	$(AST_GREP)/pip install --quiet ast-grep-cli

packages:
	@$(INSTALL) $(PACKAGES)

help: ## List these verbs
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile
