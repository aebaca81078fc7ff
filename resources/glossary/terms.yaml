terms: []
