//! Finds a recursion such as `.flat_map(finish)` inside the function `finish`.
//!
//! The iterator may make those calls after the outer `finish` has returned. So the call stack does
//! not show this recursion, and only the source does.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Signature};

/// Whether a function passes itself to a method.
pub fn hands_itself_on(signature: &Signature, body: &Block) -> bool {
    struct Search<'a> {
        name: &'a syn::Ident,
        is_passed: bool,
        is_also_a_variable: bool,
    }
    impl Visit<'_> for Search<'_> {
        fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
            let is_name = |argument: &Expr| match argument {
                Expr::Path(path) => path
                    .path
                    .segments
                    .last()
                    .is_some_and(|last| last.ident == *self.name),
                _ => false,
            };
            self.is_passed |= call.args.iter().any(is_name);
            visit::visit_expr_method_call(self, call);
        }

        fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
            self.is_also_a_variable |= variable.ident == *self.name;
        }
    }
    let mut search = Search {
        name: &signature.ident,
        is_passed: false,
        is_also_a_variable: false,
    };
    search.visit_signature(signature);
    search.visit_block(body);
    search.is_passed && !search.is_also_a_variable
}
