//! Adds a call of `watch` to each function, closure and loop. No line break is added, so the copy
//! has the line numbers of the real file.
//!
//! The calls go through the macro `__watch`. A path such as `crate::watch` could be taken apart by a
//! macro of the student's, and `reach` judges only the real file.

use std::mem;
use std::ops::Range;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, ReturnType, Signature, Token, Type};

use crate::handing_on::hands_itself_on;
use crate::plan::STAND_INS;
use crate::reach::words::{flattened, word};

/// The tree of calls shows the arguments and the answer of these functions only.
const SHOWN: [&str; 4] = ["place_queens", "next_level", "backtrack", "first_solution"];
/// These macros print the code that they are given, so it must stay as the student wrote it.
const QUOTING_MACROS: [&str; 4] = ["dbg", "assert", "debug_assert", "stringify"];

pub struct WatchedCopy {
    pub text: String,
    /// Rust code for an array of `watch::Site`: one for each function and closure.
    pub sites: String,
    /// The first code whose calls the copy cannot report, as in "the `const fn` on line 7".
    pub unwatched: Option<String>,
}

impl WatchedCopy {
    pub fn of(source: &str) -> Self {
        let mut editor = Editor {
            source,
            ..Editor::default()
        };
        match syn::parse_str(&with_plain_names(source)) {
            Ok(file) => editor.visit_file(&file),
            Err(error) => {
                let line = error.span().start().line;
                let message = format!("the tests cannot read line {line} of src/solver.rs");
                editor.insert(0, format!("compile_error!({message:?});"));
            }
        }
        editor.finish()
    }
}

/// With `_name` for `$name`, the body of most macros can be read as ordinary code.
fn with_plain_names(source: &str) -> String {
    let tokens = Vec::from_iter(source.parse::<TokenStream>().unwrap_or_default());
    let mut text = source.to_owned();
    for pair in flattened(&tokens).windows(2) {
        if word(&pair[0]) == "$" && matches!(pair[1], TokenTree::Ident(_)) {
            text.replace_range(pair[0].span().byte_range(), "_");
        }
    }
    text
}

/// The fields of `watch::Site`, which says what they mean.
#[derive(Debug)]
#[allow(dead_code)]
struct Site {
    parent: Option<usize>,
    is_top_level: bool,
    is_stand_in: bool,
    hands_itself_on: bool,
}

/// Where in the file the editor is.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The innermost function or closure. `None` also in a constant, where `watch` cannot run.
    site: Option<usize>,
    is_nested: bool,
    is_stand_in: bool,
}

#[derive(Default)]
struct Editor<'a> {
    source: &'a str,
    /// A range of the source, and the text that the copy has instead.
    edits: Vec<(Range<usize>, String)>,
    sites: Vec<Site>,
    unwatched: Option<String>,
    place: Place,
}

impl Editor<'_> {
    fn finish(mut self) -> WatchedCopy {
        self.edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in self.edits {
            text += &self.source[copied..range.start];
            text += &new;
            copied = range.end;
        }
        text += &self.source[copied..];
        let sites = format!("{:?}", self.sites);
        let unwatched = self.unwatched;
        WatchedCopy {
            text,
            sites,
            unwatched,
        }
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.edits.push((at..at, text.into()));
    }

    fn text(&self, span: Span) -> &str {
        &self.source[span.byte_range()]
    }

    fn new_site(&mut self, parent: Option<usize>, hands_itself_on: bool) -> usize {
        self.sites.push(Site {
            parent,
            is_top_level: !self.place.is_nested,
            is_stand_in: self.place.is_stand_in,
            hands_itself_on,
        });
        self.sites.len() - 1
    }

    fn within(&mut self, site: Option<usize>, visit: impl FnOnce(&mut Self)) {
        let inner = Place {
            site,
            is_nested: true,
            ..self.place
        };
        let outer = mem::replace(&mut self.place, inner);
        visit(self);
        self.place = outer;
    }

    /// Puts `before` and `after` around a block. What was one block is still one block.
    fn wrap(&mut self, site: usize, block: &Block, before: &str, after: &str) {
        let range = block.brace_token.span.join().byte_range();
        self.insert(range.start, format!("{{{{ {before} "));
        self.within(Some(site), |editor| editor.visit_block(block));
        self.insert(range.end, format!(" {after} }}}}"));
    }

    fn cannot_watch(&mut self, what: &str, span: Span) {
        let line = span.start().line;
        self.unwatched
            .get_or_insert(format!("{what} on line {line}"));
    }

    /// `owner` is the type or the trait whose method this is.
    fn function(&mut self, owner: Option<&str>, signature: &Signature, body: &Block) {
        if let Some(keyword) = &signature.constness {
            return self.cannot_watch("the `const fn`", keyword.span);
        }
        if let Some(keyword) = &signature.asyncness {
            return self.cannot_watch("the `async fn`", keyword.span);
        }
        let site = self.new_site(None, hands_itself_on(owner, signature, body));
        let name = self.text(signature.ident.span());
        let enter = format!("let __call = __watch!(function {site} {name}");
        match self.shown_values(signature, body) {
            // The body runs in a closure, so that an early `return` also goes through `returns`.
            Some((arguments, result)) => self.wrap(
                site,
                body,
                &format!("{enter} {arguments}); __call.returns((|| {result} {{"),
                "})())",
            ),
            None => self.wrap(site, body, &format!("{enter});"), ""),
        }
    }

    /// For a function that is `SHOWN`: code for its arguments, and its `-> Type`.
    fn shown_values(&self, signature: &Signature, body: &Block) -> Option<(String, String)> {
        let ReturnType::Type(arrow, _) = &signature.output else {
            return None;
        };
        let body_start = body.brace_token.span.open().byte_range().start;
        let result = &self.source[arrow.spans[0].byte_range().start..body_start];
        let is_shown = SHOWN.iter().any(|name| signature.ident == name);
        if self.place.is_nested || !is_shown || !has_plain_types(signature) {
            return None;
        }
        let argument = |input: &FnArg| match input {
            FnArg::Typed(typed) => match &*typed.pat {
                Pat::Ident(name) => format!("{} ", name.ident),
                _ => "() ".to_owned(),
            },
            FnArg::Receiver(_) => String::new(),
        };
        let result: TokenStream = result.parse().ok()?;
        let arguments = signature.inputs.iter().map(argument).collect();
        Some((arguments, result.to_string()))
    }

    fn loop_body(&mut self, body: &Block) {
        match self.place.site {
            Some(site) => self.wrap(site, body, "__watch!(step);", ""),
            None => self.visit_block(body),
        }
    }

    /// The inside of a macro may be statements, a list of expressions, or neither.
    fn macro_tokens(&mut self, tokens: TokenStream) {
        let expressions = Punctuated::<Expr, Token![,]>::parse_terminated;
        if let Ok(statements) = Block::parse_within.parse2(tokens.clone()) {
            statements.iter().for_each(|each| self.visit_stmt(each));
        } else if let Ok(list) = expressions.parse2(tokens.clone()) {
            list.iter().for_each(|each| self.visit_expr(each));
        } else {
            self.unknown_syntax(tokens);
        }
    }

    /// Looks for code inside each pair of brackets. Braces after a `fn` or a `->` are the body of a
    /// function. That function's name is not known here, so its body is watched like a closure.
    fn unknown_syntax(&mut self, tokens: TokenStream) {
        let (mut is_signature, mut previous) = (false, String::new());
        for token in tokens {
            let TokenTree::Group(group) = &token else {
                let text = token.to_string();
                if text == "fn" {
                    self.cannot_watch("the function that a macro puts together", token.span());
                }
                is_signature |= text == "fn" || (previous == "-" && text == ">");
                previous = text;
                continue;
            };
            let is_body = group.delimiter() == Delimiter::Brace && mem::take(&mut is_signature);
            match syn::parse2::<Block>(token.clone().into()) {
                Ok(body) if is_body => {
                    let site = self.new_site(None, false);
                    self.wrap(site, &body, &enter_closure(site), "");
                }
                _ => self.macro_tokens(group.stream()),
            }
        }
    }
}

/// Whether the signature has no generics, no `impl Trait` and no `dyn Trait`. Values of such types
/// may be impossible to print.
fn has_plain_types(signature: &Signature) -> bool {
    struct Search {
        has_bound: bool,
    }
    impl Visit<'_> for Search {
        fn visit_type_param_bound(&mut self, _: &syn::TypeParamBound) {
            self.has_bound = true;
        }
    }
    let mut search = Search { has_bound: false };
    search.visit_signature(signature);
    signature.generics.params.is_empty() && !search.has_bound
}

fn enter_closure(site: usize) -> String {
    format!("let __call = __watch!(closure {site});")
}

impl Visit<'_> for Editor<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) => self.function(None, &function.sig, &function.block),
            _ => self.within(None, |editor| {
                editor.place.is_stand_in |=
                    matches!(item, syn::Item::Mod(m) if m.ident == STAND_INS);
                visit::visit_item(editor, item);
            }),
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let owner = match &*block.self_ty {
            Type::Path(owner) => owner.path.segments.last(),
            _ => None,
        };
        let owner = owner.map_or("Self".to_owned(), |last| last.ident.to_string());
        for item in &block.items {
            match item {
                syn::ImplItem::Fn(method) => {
                    self.function(Some(&owner), &method.sig, &method.block)
                }
                _ => self.visit_impl_item(item),
            }
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        if let Some(body) = &method.default {
            self.function(Some("Self"), &method.sig, body);
        }
    }

    fn visit_expr_async(&mut self, block: &syn::ExprAsync) {
        self.cannot_watch("the `async` block", block.async_token.span);
        self.visit_block(&block.block);
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        let site = self.new_site(self.place.site, false);
        let range = closure.body.span().byte_range();
        self.insert(range.start, format!("{{ {} ", enter_closure(site)));
        self.within(Some(site), |editor| editor.visit_expr(&closure.body));
        self.insert(range.end, " }");
    }

    fn visit_expr_const(&mut self, constant: &syn::ExprConst) {
        self.within(None, |editor| editor.visit_block(&constant.block));
    }

    fn visit_expr_for_loop(&mut self, each: &syn::ExprForLoop) {
        self.visit_expr(&each.expr);
        self.loop_body(&each.body);
    }

    fn visit_expr_while(&mut self, each: &syn::ExprWhile) {
        self.visit_expr(&each.cond);
        self.loop_body(&each.body);
    }

    fn visit_expr_loop(&mut self, each: &syn::ExprLoop) {
        self.loop_body(&each.body);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = call.path.segments.last().map(|last| last.ident.to_string());
        if !name.is_some_and(|name| QUOTING_MACROS.contains(&name.as_str())) {
            self.macro_tokens(call.tokens.clone());
        }
    }

    /// `#![deny(warnings)]` is for the real file. The copy has code that the student never wrote.
    fn visit_file(&mut self, file: &syn::File) {
        for attribute in &file.attrs {
            let name = attribute.path().get_ident();
            if let Some(level) = name.filter(|name| *name == "deny" || *name == "forbid") {
                self.edits.push((level.span().byte_range(), "allow".into()));
            }
        }
        visit::visit_file(self, file);
    }
}
