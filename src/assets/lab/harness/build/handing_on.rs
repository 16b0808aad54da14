//! Finds a recursion such as `.flat_map(finish)` inside the function `finish`.
//!
//! The iterator may make those calls after the outer `finish` has returned. So the call stack does
//! not show this recursion, and only the source does.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Ident, Signature};

/// Whether a function passes itself to a method. `owner` is its type, if it is a method too.
pub fn hands_itself_on(owner: Option<&str>, signature: &Signature, body: &Block) -> bool {
    let mut search = Search {
        owner,
        name: &signature.ident,
        is_passed: false,
        is_hidden: false,
    };
    search.visit_signature(signature);
    search.visit_block(body);
    search.is_passed && (owner.is_some() || !search.is_hidden)
}

struct Search<'a> {
    owner: Option<&'a str>,
    name: &'a Ident,
    is_passed: bool,
    /// Whether a variable or a nested function has the same name.
    is_hidden: bool,
}

impl Search<'_> {
    /// `children` and `Board::children` are two functions.
    fn is_this_function(&self, argument: &Expr) -> bool {
        let Expr::Path(path) = argument else {
            return false;
        };
        let names = Vec::from_iter(path.path.segments.iter().map(|segment| &segment.ident));
        match (self.owner, &names[..]) {
            (None, [name]) => *name == self.name && path.qself.is_none(),
            (None, [module, name]) => *name == self.name && *module == "self",
            (Some(owner), [.., of, name]) => *name == self.name && (*of == "Self" || *of == owner),
            _ => false,
        }
    }
}

impl Visit<'_> for Search<'_> {
    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.is_passed |= call.args.iter().any(|each| self.is_this_function(each));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
        self.is_hidden |= variable.ident == *self.name;
    }

    fn visit_item_fn(&mut self, nested: &syn::ItemFn) {
        self.is_hidden |= nested.sig.ident == *self.name;
        visit::visit_item_fn(self, nested);
    }
}
