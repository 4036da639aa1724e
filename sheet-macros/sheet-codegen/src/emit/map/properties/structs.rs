//! The structs of properties, and the functions that read them from their columns.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::literals;
use crate::emit::map::statics::Statics;
use crate::emit::tokens::{code_span, ident, number};
use crate::index::map::properties::{Choice, Lists, Record, Store, Values};

pub struct Structs<'a> {
    items: TokenStream,
    is_world: bool,
    has_mixed: bool,
    lists: usize,
    facts: &'a mut Statics,
}

/// How to read the value of the item at `index`.
enum Read {
    /// It is never missing.
    Whole(TokenStream),
    /// An `Option`, and a value of the same type. A field that is no `Option` never comes to that,
    /// but has no panic this way.
    Partial(TokenStream, TokenStream),
}

impl<'a> Structs<'a> {
    pub fn new(is_world: bool, facts: &'a mut Statics) -> Self {
        Self { items: TokenStream::new(), is_world, has_mixed: false, lists: 0, facts }
    }

    pub fn finish(mut self) -> TokenStream {
        self.items.extend(self.has_mixed.then(|| literals::declaration(self.is_world)));
        self.items
    }

    /// Adds a struct, and those that only its fields have.
    pub fn declare(&mut self, record: &Record, doc: &str) {
        let mut fields = Vec::new();
        for field in &record.fields {
            let name = code_span(&field.name);
            let doc = format!(" {name}");
            let identifier = ident(&field.identifier);
            let kind = self.declare_type(&field.values, &name);
            fields.push(quote!(#[doc = #doc] pub #identifier: #kind));
        }
        let name = ident(&record.name);
        // A world's fields may be of types that have no default.
        let default = (!self.is_world).then(|| quote!(Default,));
        self.items.extend(quote! {
            #[doc = #doc]
            #[derive(Clone, Copy, Debug, #default PartialEq)]
            pub struct #name {
                #(#fields,)*
            }
        });
    }

    /// The type of the field that docs call `name`.
    fn declare_type(&mut self, values: &Values, name: &str) -> TokenStream {
        match &values.store {
            Store::Members(_, members) => {
                self.declare(members, &format!(" The members of {name}."))
            }
            Store::List(lists) => {
                _ = self.declare_type(&lists.items, &format!("an item of {name}"))
            }
            Store::Mixed(..) => self.has_mixed = true,
            _ => {}
        }
        type_of(values)
    }

    /// Adds a struct's function `of`, which reads an item's.
    pub fn add_reader(&mut self, record: &Record) {
        let mut values = Vec::new();
        for field in &record.fields {
            let (identifier, value) = (ident(&field.identifier), self.value(&field.values));
            values.push(quote!(#identifier: #value));
        }
        let name = ident(&record.name);
        self.items.extend(quote! {
            impl #name {
                // Once it is inlined, a field that is not read costs neither time nor its column.
                #[inline(always)]
                #[allow(unused_variables)]
                const fn of(index: usize) -> Self {
                    Self { #(#values,)* }
                }
            }
        });
    }

    /// A field's value for the item at `index`.
    fn value(&mut self, values: &Values) -> TokenStream {
        match self.read(&values.store) {
            Read::Whole(value) => value,
            Read::Partial(value, _) if values.is_optional => value,
            Read::Partial(value, fallback) => quote! {
                match #value {
                    core::option::Option::Some(value) => value,
                    core::option::Option::None => #fallback,
                }
            },
        }
    }

    fn read(&mut self, store: &Store) -> Read {
        let mut column = |column| self.facts.named_column(column);
        let simple = |column: Ident, method: TokenStream, fallback| {
            Read::Partial(quote!(#column.#method(index)), fallback)
        };
        let pick = |column: Ident, all: TokenStream| {
            Read::Partial(quote!(#column.pick(index, #all.as_slice())), quote!(#all[0]))
        };
        let if_held = |column: Ident, value: TokenStream| {
            let (some, none) =
                (quote!(core::option::Option::Some), quote!(core::option::Option::None));
            Read::Partial(quote!(if #column.flag(index) { #some(#value) } else { #none }), value)
        };
        match store {
            Store::Bool(flags) => {
                let flags = column(flags);
                Read::Whole(quote!(#flags.flag(index)))
            }
            Store::Int(numbers) => simple(column(numbers), quote!(int), quote!(0)),
            Store::Float(numbers) => simple(column(numbers), quote!(float), quote!(0.0)),
            Store::Color(numbers) => simple(column(numbers), quote!(color), quote!([0; 4])),
            Store::Text(texts) => simple(self.facts.named_texts(texts), quote!(get), quote!("")),
            Store::Point(across, down) => {
                let (across, down) = (column(across), column(down));
                if_held(across.clone(), quote!((#across.signed(index), #down.signed(index))))
            }
            Store::Choice(choice, positions) => pick(column(positions), all_of(choice)),
            Store::Set(name, words) => {
                let (name, words) = (ident(name), words.iter().map(column));
                Read::Whole(quote!(#name { words: [#(#words.number(index)),*] }))
            }
            // Its class may have no values, and then no reader.
            Store::Class(_, rows) if rows.is_empty() => {
                Read::Whole(quote!(core::option::Option::None))
            }
            Store::Class(name, rows) => {
                let (name, rows) = (ident(name), column(rows));
                if_held(
                    rows.clone(),
                    quote!(#name::of(rt::__private::saturated(#rows.number(index)))),
                )
            }
            Store::Members(flags, members) => {
                let (name, flags) = (ident(&members.name), column(flags));
                self.add_reader(members);
                if_held(flags, quote!(#name::of(index)))
            }
            Store::List(lists) => Read::Whole(self.list(lists)),
            Store::Mixed(positions, values) => {
                let positions = column(positions);
                let values: Vec<_> = values.iter().map(literals::value).collect();
                let all = self.facts.named_array(&quote!(PropertyValue), &values);
                pick(positions, quote!(#all))
            }
        }
    }

    /// A slice needs its items side by side, so the compiler reads them all into an array.
    fn list(&mut self, lists: &Lists) -> TokenStream {
        if lists.count == 0 {
            return quote!(&[]);
        }
        self.lists += 1;
        let name = ident(&format!("MAP_LISTS_{}", self.lists));
        let (kind, value) = (type_of(&lists.items), self.value(&lists.items));
        let count = number(lists.count);
        self.items.extend(quote! {
            #[allow(long_running_const_eval)]
            static #name: [#kind; #count] = {
                #[allow(unused_variables)]
                const fn item(index: usize) -> #kind {
                    #value
                }
                let mut items = [item(0); #count];
                let mut index = 1;
                while index < #count {
                    items[index] = item(index);
                    index += 1;
                }
                items
            };
        });
        let [start, length] = [&lists.starts, &lists.lengths].map(|column| {
            let column = self.facts.named_column(column);
            quote!(rt::__private::saturated(#column.number(index)))
        });
        quote!(rt::__private::range(&#name, #start, #length))
    }
}

/// A field's type as a person would write it, such as `Option<&[Level]>`.
pub fn field_type(values: &Values) -> String {
    let tight = type_of(values).to_string().replace(' ', "");
    let short = tight.replace("core::option::", "").replace("'static", "");
    short.replace(',', ", ").replace(';', "; ")
}

fn type_of(values: &Values) -> TokenStream {
    let kind = match &values.store {
        Store::Bool(_) => quote!(bool),
        Store::Int(_) => quote!(i32),
        Store::Float(_) => quote!(f32),
        Store::Color(_) => quote!([u8; 4]),
        Store::Point(..) => quote!((i32, i32)),
        Store::Text(_) => quote!(&'static str),
        Store::Choice(Choice::Object, _) => quote!(Object),
        Store::Choice(Choice::Level, _) => quote!(Level),
        Store::Choice(Choice::Tile, _) => quote!(Sprite),
        Store::Mixed(..) => quote!(PropertyValue),
        Store::Choice(Choice::Enum(name), _)
        | Store::Set(name, _)
        | Store::Class(name, _)
        | Store::Members(_, Record { name, .. }) => {
            let name = ident(name);
            quote!(#name)
        }
        Store::List(lists) => {
            let item = type_of(&lists.items);
            quote!(&'static [#item])
        }
    };
    if values.is_optional { quote!(core::option::Option<#kind>) } else { kind }
}

/// An array of all a type's values.
fn all_of(choice: &Choice) -> TokenStream {
    match choice {
        Choice::Object => quote!(OBJECTS),
        Choice::Level => quote!(LEVELS),
        Choice::Tile => quote!(SPRITES),
        Choice::Enum(name) => {
            let name = ident(name);
            quote!(#name::ALL)
        }
    }
}
